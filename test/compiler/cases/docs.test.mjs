// The docs' tables of diagnostics and quirks are complete, and their examples hold.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { DIAGNOSTIC_CODES } from '../../support/diagnostics.mjs'
import { projectPath } from '../../support/paths.mjs'
import { codesOf } from '../../support/results.mjs'
import { casesWith } from './cases.mjs'
import { compileRanged } from './expectations.mjs'

const read = (name) => readFileSync(projectPath('docs', name), 'utf8')

const ROW = /^\| `([\w-]+)` \| (error|tip|varies) \| (?:`(.+?)` \|)?/gm
const rows = [...read('diagnostics.md').matchAll(ROW)]

test('diagnostics.md lists each code once', () => {
  assert.deepEqual(rows.map(([, code]) => code).sort(), DIAGNOSTIC_CODES.toSorted())
})

// No template runs every machine out of memory, and test/pages has the finding of pages.
const UNTRIED = ['limit-memory', 'v-model-on-element']
const VUE_VERSIONS = { 'needs-newer-vue': '2.5.22', 'unsupported-vue': '2.5.17' }

for (const [, code, severity, example] of rows.filter(([, code]) => !UNTRIED.includes(code))) {
  test(`the example of ${code}`, () => {
    const template = example.startsWith("'") ? eval(example) : example.replaceAll('\\|', '|')
    const options = { vueVersion: VUE_VERSIONS[code], isTS: code === 'type-or-filter' }
    const { errors, tips } = compileRanged({ template, options })
    const findings = { error: errors, tip: tips, varies: [...errors, ...tips] }[severity]
    assert.ok(codesOf(findings).includes(code), `found ${codesOf([...errors, ...tips])}`)
    const { msg, exact } = findings.find((finding) => finding.code === code)
    assert.doesNotMatch(msg, /%\d/)
    const isAboutTheWhole = /^limit-|^invalid-code$|^unsupported-vue$/.test(code)
    if (!isAboutTheWhole) assert.ok(exact.start < exact.end && exact.end <= template.length)
  })
}

test('compatibility.md names each quirk and each tip', () => {
  const text = read('compatibility.md')
  assert.deepEqual(
    casesWith('quirk', 'tip')
      .map(({ id }) => id)
      .filter((id) => !text.includes(`\`${id}\``)),
    [],
  )
})
