// The fuzzers' first inputs, in the format that harness.h describes.
import fs from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { CASES } from '../cases/cases.mjs'
import { typedPrograms } from '../ecma/typed-programs.mjs'
import { FAMILIES } from '../limits/families/index.mjs'
import { anyComponent, anyTemplate, sample } from '../../support/generator.mjs'
import { styleSheet } from '../../support/grammar/css.mjs'
import { javascriptRules } from '../../support/grammar/javascript.mjs'
import { projectPath } from '../../support/paths.mjs'

const ESCAPE = 0xff
const GENERATED = 600

export function encode(text, choices = [0, 0, 0, 0]) {
  const units = text.split('').map((unit) => unit.charCodeAt(0))
  const bytes = units.flatMap((unit) => (unit < ESCAPE ? unit : [ESCAPE, unit >> 8, unit & 0xff]))
  return Buffer.from([...choices, ...bytes])
}

const casesFor = (isComponent) =>
  CASES.filter(({ api }) => (api === 'parseComponent') === isComponent)
    .map(({ template }) => template)
    .filter((template) => template?.length < 2000)

// Small members of the growth families bring the rare features, and asset URLs.
const familiesFor = (...apis) =>
  Object.values(FAMILIES)
    .filter(({ api }) => apis.includes(api))
    .map(({ make }) => make(100))

const templates = () => [
  ...casesFor(false),
  ...familiesFor('compile', 'compileTemplate'),
  ...sample(anyTemplate, GENERATED),
]

function typedCode() {
  const generate = typedPrograms(1)
  return Array.from({ length: GENERATED }, (_, i) => generate(i % 2 ? 'value' : 'statement').typed)
}

const TEXTS = {
  template: templates,
  ssr: templates,
  sfc: () => [
    ...casesFor(true),
    ...familiesFor('parseComponent'),
    ...sample(anyComponent, GENERATED),
  ],
  css: () => [...familiesFor('scopeCss'), ...sample(styleSheet, GENERATED)],
  javascript: () => [
    ...sample(fc.oneof(...Object.values(javascriptRules(1))), GENERATED),
    ...typedCode(),
  ],
}

export const TARGETS = Object.keys(TEXTS)

/** Writes the seeds of a target, each text with random options, and returns their folder. */
export function writeSeeds(target) {
  const folder = projectPath('build/fuzz/seeds', target)
  fs.rmSync(folder, { recursive: true, force: true })
  fs.mkdirSync(folder, { recursive: true })
  const texts = TEXTS[target]()
  const choices = sample(fc.uint8Array({ minLength: 4, maxLength: 4 }), texts.length)
  texts.forEach((text, i) => fs.writeFileSync(join(folder, `${i}`), encode(text, choices[i])))
  return folder
}
