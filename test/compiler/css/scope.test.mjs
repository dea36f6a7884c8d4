// `scopeCss` beside `compileStyle` of vue/compiler-sfc.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import postcss from 'postcss'
import { compileStyle, parseComponent } from 'vue/compiler-sfc'
import { scopeCss } from '../../../dist/index.js'
import { loadVueFiles, packageFolder } from '../../support/corpus.mjs'
import { sample } from '../../support/generator.mjs'
import { selector, styleSheet } from '../../support/grammar/css.mjs'

const ID = 'data-v-1a2b'

/** The rules, without comments and the white space that means nothing. */
function outline(css) {
  const plain = (text) =>
    text
      .replace(/\s+/g, ' ')
      .replace(/ ?([,>]) ?/g, '$1')
      .trim()
  const lines = []
  postcss.parse(css).walk(({ type, selector, name, params, prop, value, important, parent }) => {
    const parts = { rule: [selector], atrule: [name, params], decl: [prop, value, important] }[type]
    if (parts) lines.push(`${parent.type}: ${plain(parts.join(' '))}`)
  })
  return lines
}

/** Returns how many of the sheets Vue can read. */
function assertScopedAsByVue(sheets) {
  const read = sheets
    .map((source) => [source, compileStyle({ source, filename: 'a.vue', id: ID, scoped: true })])
    .filter(([source, { errors }]) => !errors.length && !source.includes('v-bind('))
  for (const [source, { code }] of read)
    assert.deepEqual(outline(scopeCss(source, ID)), outline(code), source.slice(0, 500))
  return read.length
}

test("the corpus's style blocks", () => {
  const blocks = loadVueFiles().flatMap(({ source }) => parseComponent(source).styles)
  const isCss = ({ lang, content }) =>
    !lang ||
    (/^(css|scss|less)$/.test(lang) &&
      !/\/\/|[#@]\{|[$%]|@(?!media|keyframes)|&[\w-]|\(\s*\)/.test(content))
  const count = assertScopedAsByVue(blocks.filter(isCss).map(({ content }) => content))
  assert.ok(count > 100, `${count}`)
})

test("element-ui's theme", () => {
  const theme = join(packageFolder('element-ui'), 'lib/theme-chalk/index.css')
  assert.equal(assertScopedAsByVue([fs.readFileSync(theme, 'utf8')]), 1)
})

test('generated selectors', () =>
  assert.equal(assertScopedAsByVue(sample(selector, 4000).map((text) => `${text}{}`)), 4000))

test('generated style sheets', () =>
  assert.ok(assertScopedAsByVue(sample(styleSheet, 1500)) > 1400))

test('where Vue loses a selector or breaks a rule, it is kept', () => {
  for (const [css, expected] of Object.entries({
    '.a :deep(.b, .c) i{}': '.a[x] .b i,.a[x] .c i{}',
    ':global(.a, .b){}': '.a, .b{}',
    '@KEYFRAMES a{from{}} b{ANIMATION:a}': '@KEYFRAMES a-x{from{}} b[x]{ANIMATION:a-x}',
    '@keyframes "a"{to{}}': '@keyframes "a"{to{}}',
  }))
    assert.equal(scopeCss(css, 'x'), expected)
})

test('bad arguments and passed limits are refused', () => {
  assert.throws(() => scopeCss(undefined, ID), TypeError)
  for (const id of [undefined, '', 'a]{}'])
    assert.throws(() => scopeCss('', id), /attribute's name/)
  assert.throws(() => scopeCss(' '.repeat((16 << 20) + 1), ID), /input is longer/)
  const repeating = `${'a '.repeat(1 << 16)}:deep(${'b,'.repeat(1 << 10)}c){}`
  assert.throws(() => scopeCss(repeating, ID), /output would pass/)
  assert.equal(scopeCss('a{'.repeat(1e6), 'x'), 'a[x]{'.repeat(1e6))
})
