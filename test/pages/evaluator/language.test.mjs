// The evaluator beside the engine: values, `this`, the order of evaluation, and exceptions.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { programs } from '../../compiler/ecma/programs.mjs'
import { RULES, withAwait, withoutAwait } from './rules.mjs'
import { vueWithEvaluator } from './setup.mjs'
import { observe } from './world.mjs'

const COUNT = Number(process.env.PROGRAMS ?? 1500)
const SEED = Number(process.env.SEED ?? 1)

const Vue = await vueWithEvaluator('prod')

// The leading `;` makes any code a handler's statements.
const templateOf = (code) =>
  `<p @click=";${code.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}\n;"/>`

function onEngine(code) {
  try {
    return Function(`with(this){return _c('p',{on:{click:function($event){;${code}\n;}}})}`)
  } catch {
    return undefined
  }
}

async function assertSame(code) {
  const expected = await observe(onEngine(code))
  assert.deepEqual(
    { code, log: await observe(Vue.compile(templateOf(code)).render) },
    { code, log: expected },
  )
  return expected
}

for (const [name, prepare] of Object.entries({ plain: withoutAwait, async: withAwait }))
  test(`generated ${name} handlers do what they do in the engine`, async () => {
    // Programs drop promises, which is no fault of the evaluator's.
    process.removeAllListeners('unhandledRejection').on('unhandledRejection', () => {})
    const { generate } = programs(SEED, RULES)
    let [valid, finished] = [0, 0]
    for (let i = 0; i < COUNT; i++) {
      const code = prepare(generate('handler'))
      if (!onEngine(code)) continue
      valid++
      finished += !(await assertSame(code)).some((line) => /^(throws|rejects)/.test(line))
    }
    assert.ok(valid > COUNT / 2 && finished > valid / 2, `${valid} valid, ${finished} finished`)
  })

const CASES = [
  String.raw`return ['\b\t\v\f\r\377\400\08\
', '\ud800', \u006e, o.\u0061, { \u0061: 1 }, 1e21, 0, 00, 09.5, 0b1n, /\/(?<x>a)/dgy.flags]`,
  'const all = [1, 2].map(() => (x => x)`a${1}`); return [all[0] === all[1], Object.isFrozen(all[0])]',
  'const all = [1, 2].map(() => /a/g); return all[0] === all[1]',
  'a: b: for (var i = 0; i < 3; i++) { switch (i) { case 0: continue a; case 1: continue } seen(i) }',
  'if (nil) seen(1); else if (none) seen(2); else if (n) seen(3); else seen(4); debugger',
  'const a = 1; try { a++ } catch (error) { return [error, a] }',
  'try { typeof a } catch (error) { seen(error) } let a',
  'return (function a(b, b) { a = 1; var b; return [a.name, a.length, b, arguments.length] })(1, 2, 3)',
  'return ((a = n) => { var n = 5; return a })()',
  'return (function () { return [this, (() => this)(), (() => arguments[0])()] }).call(7, 8)',
  'try { throw 1 } catch (a) { var a = 2; seen(a) } return a',
  'for (const a of [1]) try { return 1 } finally { break } return 2',
  'const __proto__ = o; return [{ __proto__ }, { __proto__() {} }]',
  "Object.freeze(o).c = 1; s.length = 0; return [delete s.length, delete fixed, o.c, 'c' in o]",
  'return (async () => { n += await later(n++); return o.m(...list, await f(), { [await s]: await n }) })()',
  'return (async ({ a }) => a)()',
]

for (const code of CASES) test(code.split('\n')[0], () => assertSame(code))

test('an error of the evaluator names what is at fault', () => {
  const failureOf = (code) => {
    try {
      Vue.compile(`<p>{{ ${code} }}</p>`).render.call(new Vue({ data: { a: { b: 1 } } }))
    } catch (error) {
      return String(error)
    }
  }
  assert.deepEqual(['a.b()', 'a(...[])', 'new a', 'absent()'].map(failureOf), [
    'TypeError: b is not a function',
    'TypeError: a is not a function',
    'TypeError: a is not a constructor',
    'ReferenceError: absent is not defined',
  ])
})

test('what is left out is reported with its code, in production too', (t) => {
  const { mock } = t.mock.method(console, 'error', () => {})
  for (const [code, message] of [
    ['f(class { #a })', '"class { #a }" uses a class'],
    ['f(function* () { yield })', '"function* () { yield }" uses a generator'],
    ['f(async () => { for await (a of b); })', '"for await (a of b);" uses for await'],
    ['{ function a() {} }', '"function a() {}" uses a function declared in a block'],
    ["f(() => { 'use strict' })", `"{ 'use strict' }" uses strict mode`],
    ['for (var a = 1 in b);', '"var a = 1" uses a first value in for-in'],
    ["import('a')", '"import" uses a keyword'],
    ["eval('a')", '"eval" uses a keyword'],
    ['f(new.target)', '"new.target" uses a keyword'],
    ['f({ a() { super.a } })', '"super" uses a keyword'],
  ]) {
    assert.equal(Vue.compile(templateOf(code)).render(), undefined)
    assert.deepEqual(
      mock.calls.map((call) => call.arguments[0].split('\n\n<p')[0]),
      [
        `Error compiling template: ${message}, which runtime/csp leaves out. Move it into a method.`,
      ],
    )
    mock.resetCalls()
  }
})

test('nothing planted on Object.prototype changes a result', () => {
  const code = '[(function f(a, b, c, d) { return f.name })(), String.raw`a`, { get: 1, ...[2] }]'
  const { render } = Vue.compile(`<p :a="${code}"/>`)
  const keys = ['get', 'set', 'value', 'waits', 'detail', 'text']
  let values
  try {
    for (const key of keys) Object.prototype[key] = () => 'planted'
    values = render.call({ _c: (tag, data) => data.attrs.a })
  } finally {
    for (const key of keys) delete Object.prototype[key]
  }
  assert.deepEqual(values, ['f', 'a', { get: 1, 0: 2 }])
})

test('long and deep templates render', () => {
  const textOf = (template) => new Vue({ template, data: { a: 1 } }).$mount().$el.textContent
  assert.equal(textOf(`<p>${'{{ a }}-'.repeat(40_000)}</p>`), '1-'.repeat(40_000))
  assert.equal(textOf(`<p>{{ a }}${'x'.repeat(100_000)}</p>`).length, 100_001)
  assert.equal(
    textOf(`<p>${'<b v-for="a in a">'.repeat(300)}{{ a }}${'</b>'.repeat(300)}</p>`),
    '1',
  )
  assert.equal(
    textOf(`<p><b v-if="!a"/>${'<b v-else-if="!a"/>'.repeat(2000)}<b v-else>c</b></p>`),
    'c',
  )
})
