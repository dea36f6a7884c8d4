// The runtime entry under Node and jsdom. Its wasm is built apart from the full one, so this also
// checks that the two agree.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { before, test } from 'node:test'
import { characterEntities } from 'character-entities'
import { JSDOM } from 'jsdom'
import { loadCorpus } from '../support/corpus.mjs'
import { anyTemplate, sample } from '../support/generator.mjs'

const require = createRequire(import.meta.url)
const full = require('vue-template-wasm')
const { install } = require('vue-template-wasm/runtime')
let Vue
// Its code has no guards.
let ProductionVue

before(async () => {
  const { window } = new JSDOM('<p>{{ a }} &amp; b</p>')
  Object.assign(globalThis, { window, document: window.document })
  Vue = require('vue/dist/vue.runtime.common.dev.js')
  Object.assign(Vue.config, { productionTip: false, devtools: false })
  ProductionVue = require('vue/dist/vue.runtime.common.prod.js')
  await Promise.all([install(Vue), install(ProductionVue)])
})

const LOOKUP =
  /(?:0,)?\("([^"]+)"in _vm\?_vm(?:\.\1:\1\)|\.\1:typeof \1=="undefined"\?void 0:\1\)|:\{.*?\}\)\.\1)/g

/** Code with and without `with` comes to the same text. */
const normal = (code) =>
  code
    .replace(/^with\(this\)\{(.*)\}$/s, '$1')
    .replace(/^var _vm=this;/, '')
    .replace(LOOKUP, '$1')
    .replace(/_vm\.(_\w\b)/g, '$1')
    .replace(/(?<![\w$])([\w$]+): \1(?![\w$])/g, '$1')
    .replaceAll('0,', '')

const bodyOf = (render) => String(render).slice('function anonymous(\n) {\n'.length, -2)

/** A page has no `isTS` to point to, so it gives JavaScript's own reason against types. */
function assertSameWords(found, expected, template) {
  const cut = (message, i) => {
    const at = expected[i]?.indexOf('it looks like TypeScript')
    return at > 0 ? message.slice(0, at) : message
  }
  assert.deepEqual(found.map(cut), expected.map(cut), template)
}

/** Returns whether the template's functions are free of `with`. */
function assertSameAsFull(t, given) {
  const template = given.replace(/\r\n?/g, '\n')
  const expected = full.compile(template)
  const [errors, tips] = [[], []]
  t.mock.method(console, 'warn', (tip) => tips.push(tip))
  Vue.compile(template, { warn: (error) => errors.push(error) })
  t.mock.reset()
  const firstLine = (message) => message.split('\n')[0].replace(/^.*?: /, '')
  // Only a page tells a plain element from a component; its tests compare that with Vue's full build.
  if (errors.some((error) => error.includes('v-model does nothing'))) return true
  // Only a page prints all code, so after an error it may add that the code is invalid.
  if (expected.errors.length && errors.length > expected.errors.length)
    assert.match(errors.pop(), /The generated code is not valid/)
  assertSameWords(errors.map(firstLine), expected.errors, template)
  assertSameWords(tips.map(firstLine), expected.tips, template)
  if (errors.length) return true
  const { render, staticRenderFns } = ProductionVue.compile(template)
  assert.deepEqual(
    [render, ...staticRenderFns].map(bodyOf).map(normal),
    [expected.render, ...expected.staticRenderFns].map(normal),
    template,
  )
  return !bodyOf(render).startsWith('with')
}

test('an in-DOM template mounts', () => {
  assert.equal(new Vue({ el: 'p', data: { a: 1 } }).$el.textContent, '1 & b')
})

test('import gives the same function as require', async () => {
  assert.equal((await import('vue-template-wasm/runtime')).install, install)
})

test("the corpus gives the full package's code and findings, without `with`", (t) => {
  const keepingWith = loadCorpus().filter(({ template }) => !assertSameAsFull(t, template))
  assert.deepEqual(
    keepingWith.filter(({ template }) => !template.includes('inline-template')),
    [],
  )
})

test('generated templates give the same code and findings', (t) => {
  for (const template of new Set(sample(anyTemplate, 1500))) assertSameAsFull(t, template)
})

test('common mistakes in code get the words of the full package', (t) => {
  const values = [
    'a +',
    '(a',
    'a)',
    'a b',
    'a ? b',
    'a;b',
    "'a",
    '`a',
    '/a',
    '/(/',
    '1_',
    'class { a b }',
    'a /*',
    'a.',
  ]
  for (const attribute of [
    ...[...values, '{ a = 1 }', '1 = a'].map((code) => `:a="${code}"`),
    ...['@a="b(c"', '@a="delete(b)"', 'v-for="a.b in c"', 'v-if="new"', '#a="b c"'],
  ]) {
    const template = `<p><x-y ${attribute} :key="1"/></p>`
    const { errors, tips } = full.compile(template)
    const found = []
    t.mock.method(console, 'warn', (tip) => found.push(tip))
    Vue.compile(template, { warn: (error) => found.push(error) })
    assert.ok(found[0].includes([...errors, ...tips][0]), `${found[0]}\n${errors}${tips}`)
  }
})

test('the DOM decodes every reference as the table does', (t) => {
  const named = Object.keys(characterEntities).map((name) => `&${name}; &${name} &${name}x;`)
  const numbers = [0, 10, 13, 65, 128, 159, 0xd800, 0xffff, 0x1f600, 0x110000, '9'.repeat(50)]
  const numeric = numbers.map((n) => `&#${n}; &#${n} &#${n}z; &#x${n.toString(16)}zz`)
  assertSameAsFull(t, `<p>${[...named, ...numeric]} & &; &# &#; &#x; &#xg &a &_a; &&amp;</p>`)
})

const nestedSlots = (depth) =>
  `<p>${'<x-a v-for="a in b" :key="a" v-if="c" #default="d">'.repeat(depth)}${'</x-a>'.repeat(depth)}</p>`

test('deep templates compile', (t) => {
  assert.ok(assertSameAsFull(t, nestedSlots(60)))
  assert.ok(assertSameAsFull(t, `${'<b :a="a">'.repeat(511)}${'</b>'.repeat(511)}`))
})

test('code that is too deep for the engine is reported', () => {
  const errors = []
  Vue.compile(nestedSlots(500), { warn: (error) => errors.push(error) })
  assert.match(errors.join(), /RangeError|nested/)
})

test('bad arguments are named', () => {
  assert.throws(() => Vue.compile(null), /Pass the template as a string/)
  assert.throws(() => Vue.compile('<p/>', { modules: [{}] }), /need the full/)
  assert.throws(() => Vue.compile('<p/>', { delimiters: ['[['] }), /must be two strings/)
})

test('the cache is bounded, and keeps what is in use', () => {
  const [idle, busy] = ['<i/>', '<b/>'].map((template) => Vue.compile(template))
  for (let i = 0; i < 1100; i++) {
    Vue.compile(`<p>${i}</p>`)
    assert.equal(Vue.compile('<b/>'), busy)
  }
  assert.notEqual(Vue.compile('<i/>'), idle)
})
