// The dev and prod builds link other files than the full package. Each function that they write must
// be the full package's, printed for a page.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from '../../dist/index.js'
import { stripWith } from '../compiler/ecma/probe.mjs'
import { programs } from '../compiler/ecma/programs.mjs'
import { loadCorpus } from '../support/corpus.mjs'
import { anyTemplate, sample } from '../support/generator.mjs'
import { withoutHelper } from '../support/memo-code.mjs'
import { compilerWith, pageWith } from './script-builds.mjs'

const ROUNDS = Number(process.env.ROUNDS ?? 1)

const dev = await compilerWith('runtime.global.js', 'runtime.wasm')
const prod = await compilerWith('runtime.prod.js', 'runtime.prod.wasm')

function fullBodies(template, options) {
  const { render, staticRenderFns } = compile(template, options)
  // A page has the helper of `memo` already.
  return [withoutHelper(render), ...staticRenderFns]
}

const countModels = (bodies) => bodies.join().split('{name:"model"').length

function compare(templates, memo = false) {
  const counts = { same: 0, keptWith: 0, broken: 0 }
  const faults = []
  for (const template of templates) {
    const found = dev(template, { memo })
    assert.deepEqual(prod(template, { memo }), found, template)
    const expected = fullBodies(template, { memo })
    // As in Vue's full build, a page reads CRLF and v-model on a plain element in its own way.
    if (template.includes('\r') || countModels(found) > countModels(expected)) continue
    assert.equal(found.length, expected.length, template)
    expected.forEach((body, i) => {
      // Code that does not parse is left as it is.
      const printed = stripWith(body, 'instance or global')
      if (found[i] !== (printed ?? body)) faults.push({ template, found: found[i], expected: body })
      counts[!printed ? 'broken' : printed === body ? 'keptWith' : 'same']++
    })
  }
  assert.deepEqual(faults.sort((a, b) => a.found.length - b.found.length).slice(0, 12), [])
  return counts
}

const escape = (code) => code.replaceAll('&', '&amp;').replaceAll('"', '&quot;')

const PLACES = [
  ['expression', (code) => `:a="${code}"`],
  ['expression', (code) => `:a="${code} | b(${code}) | c-d"`],
  ['expression', (code) => `@a="${code}"`],
  ['expression', (code) => `v-for="a of ${code}"`],
  ['operand', (code) => `v-model="${code}"`],
  ['operand', (code) => `@a.stop="${code}"`],
  ['body', (code) => `@a="${code}"`],
  ['body', (code) => `:a="function (a) {${code}}"`],
  ['arrow', (code) => `@a="async ${code}"`],
  ['function', (code) => `@a="${code}"`],
  ['parameters', (code) => `#a="${code}"`],
  ['parameters', (code) => `v-for="(${code}) in a"`],
]

function templatesWithCode(seed, count) {
  const { generate, mutate } = programs(seed)
  return Array.from({ length: count }, (_, i) => {
    const [rule, place] = PLACES[i % PLACES.length]
    const code = escape(i % 7 ? generate(rule) : mutate(generate(rule)))
    return `<p><x-y v-for="b in c"><x-z ${place(code)}>{{ a + b }}</x-z></x-y></p>`
  })
}

for (const memo of [false, true]) {
  const named = (name) => (memo ? `${name}, with memo` : name)

  test(named('the corpus has the same code, and nearly all of it loses its `with`'), (t) => {
    const templates = loadCorpus().map(({ template }) => template)
    const { same, keptWith } = compare(templates, memo)
    t.diagnostic(`${keptWith} of ${same + keptWith} functions keep it`)
    assert.ok(same > 1000 && keptWith < same / 500, `${same} and ${keptWith}`)
  })

  test(named('generated templates have the same code'), () =>
    assert.ok(compare(sample(anyTemplate, 700 * ROUNDS), memo).same > 400),
  )

  test(named('generated JavaScript, valid or not, has the same meaning'), () => {
    const { same, keptWith, broken } = compare(templatesWithCode(11 + memo, 4000 * ROUNDS), memo)
    assert.ok(same > 1000 && keptWith > 5 && broken > 500, `${[same, keptWith, broken]}`)
  })
}

test('memo applies beside a loop, a class or a method, and the code loses its `with`', () => {
  for (const attribute of ['@a="for (const b of c) d(b)"', ':a="class {}"', ':a="{ b() {} }"'])
    for (const compileIn of [dev, prod])
      assert.match(compileIn(`<x-a ${attribute}/>`, { memo: true })[0], /^var _vm=this;var _M=/)
})

test('chains of any length take no stack', () => {
  for (const chain of ['a ? b : ', 'a = ', 'a + ', '!', 'a.', 'new '])
    assert.match(dev(`<p :a="${chain.repeat(20_000)}c"/>`)[0], /^var _vm=this/)
})

for (const wasm of ['runtime.prod.wasm', 'runtime.wasm'])
  test(`runtime.prod.js with ${wasm} renders, and reports only what renders nothing`, async () => {
    const { Vue, logged } = await pageWith('runtime.prod.js', wasm)
    const textOf = (template) => new Vue({ template, data: { n: 1 } }).$mount().$el.textContent
    const nested = (depth) => `<p>{{ ${'('.repeat(depth)}n${')'.repeat(depth)} }}</p>`
    assert.equal(textOf('<p><b><i>a</i></b>{{ /a/.test(n) }} {{ n + 1 }}<u></p>'), 'afalse 2')
    assert.equal(textOf(nested(256)), '1')
    assert.deepEqual(logged, [])
    assert.equal(textOf('<p>{{ n + }}</p>'), '')
    assert.match(logged.pop(), /is not (a|valid) JavaScript/)
    assert.equal(textOf('<b>'.repeat(600)), '')
    assert.equal(textOf(nested(257)), '')
    assert.deepEqual(
      logged.map((message) => /nested more than \d+/.exec(message)[0]),
      ['nested more than 512', 'nested more than 256'],
    )
  })
