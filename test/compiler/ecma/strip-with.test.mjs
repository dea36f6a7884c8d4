import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { describe, test } from 'node:test'
import { loadCorpus } from '../../support/corpus.mjs'
import { anyTemplate, ordinaryTemplate, sample } from '../../support/generator.mjs'
import { withEnv } from '../../support/reference.mjs'
import { codesOf, isFunctionBody } from '../../support/results.mjs'
import { compile, ssrCompile } from '../../../dist/index.js'

const require = createRequire(import.meta.url)
const { compileTemplate } = require('vue/compiler-sfc')
const Vue = require('vue/dist/vue.runtime.common.prod.js')

const strip = (template, options) =>
  compile(template, { ...options, stripWith: true, outputSourceRange: true })
const bodiesOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns]
const isStrict = (result) =>
  bodiesOf(result).every((body) => isFunctionBody(`'use strict';${body}`))

// compiler-sfc is handed our code with `with`, so only the removal is compared.
function assertSameAsCompilerSfc(template, { functional, bindings, compiler = compile } = {}) {
  const stripped = compiler(template, { stripWith: true, functional, bindings })
  if (stripped.errors.length) return false
  const { code } = compileTemplate({
    source: template,
    compiler: { compile: compiler },
    isProduction: true,
    isFunctional: functional,
    bindings,
  })
  const [render, ...rest] = bodiesOf(stripped).map(
    (body) => `(${functional ? '_c,_vm' : ''}){${body}\n}`,
  )
  const statics = rest.map((each) => `function ${each}`)
  const ours = `var render = function render${render}\nvar staticRenderFns = [${statics}]\n`
  // compiler-sfc looks for these on a functional component's context, which lacks them.
  const expected = functional
    ? code.replace(/_vm\.(?=\$set\b|\$forceUpdate\b)/g, '_vm.parent.')
    : code
  assert.equal(ours, expected, template)
  assert.ok(isStrict(stripped), template)
  return true
}

describe('equals compiler-sfc', () => {
  test('on the corpus', () => {
    for (const { id, template } of loadCorpus())
      assert.ok(assertSameAsCompilerSfc(template) || compile(template).errors.length, id)
  })

  const bindings = { a: 'setup-ref', b: 'props', go: 'setup-const', Math: 'setup-let', c: 'data' }
  const VARIANTS = {
    plain: {},
    functional: { functional: true },
    'script setup': { bindings },
    'plain bindings': { bindings: { ...bindings, __isScriptSetup: false } },
    server: { compiler: ssrCompile },
  }
  for (const [seed, [name, options]] of Object.entries(VARIANTS).entries())
    test(`on generated templates: ${name}`, () => {
      const templates = sample(ordinaryTemplate, 200, seed + 1)
      assert.ok(templates.filter((each) => assertSameAsCompilerSfc(each, options)).length > 100)
    })

  test('on names that are special', () => {
    for (const expression of [
      '[Infinity, undefined, NaN, isFinite, isNaN, parseFloat, parseInt, decodeURI, encodeURI]',
      '[decodeURIComponent, encodeURIComponent, Math, Number, Date, Array, Object, Boolean]',
      '[String, RegExp, Map, Set, JSON, Intl, require, arguments, _c, window, console]',
      '[_vm, _setup, package, yield, let, eval, async, async(a), \\u0061, delete a, this.a]',
      '{ a, Math, b: b, [c]: 1, d() { return e }, get f() { return f } }',
      '({ a, b: [c = d] } = e)',
      '`${a}${(b) => b + c}`',
    ])
      for (const functional of [false, true])
        assert.ok(assertSameAsCompilerSfc(`<p :title="${expression}"></p>`, { functional }))
    assert.ok(
      assertSameAsCompilerSfc('<p><x v-for="a in b" inline-template><i>{{a + c}}</i></x></p>'),
    )
  })
})

describe('resolves names as JavaScript does, where compiler-sfc does not', () => {
  const textOf = (vnode) => vnode.text ?? vnode.children.map(textOf).join('')
  function rendered(template) {
    const { render, errors } = strip(template)
    assert.deepEqual(errors, [])
    const vm = new Vue({ data: () => ({ a: 'data', list: [1, 2] }) })
    return textOf(new Function(`'use strict';${render}`).call(vm))
  }

  for (const [statements, expected] of [
    ['{ var a = 1 } return a', '1'],
    ['try { throw 1 } catch (a) { return a }', '1'],
    ['for (let a of list) return a', '1'],
    ['switch (1) { case 1: let a = 1; return a }', '1'],
    ['return (function a() { return typeof a })()', 'function'],
    ['return (class a { static b = typeof a }).b', 'function'],
    ['({ a = 1 } = { a: 2 }); return self.a', '2'],
    ['[...a] = list; return self.a.length', '2'],
    ['({ ...a } = { b: 1 }); return self.a.b', '1'],
    ['return Object.keys({ [a](a) {} })[0]', 'data'],
    ['return Object.keys({ __proto__ })[0]', '__proto__'],
  ])
    test(statements, () => {
      const call = `((self) => { ${statements} })(this)`
      assert.equal(rendered(`<p><i v-for="x in [${call}]">{{ x }}</i></p>`), expected)
    })

  test("a template's own _vm", () => {
    assert.equal(
      rendered('<p><i v-for="(_vm, _vm1) in list">{{ _vm }}{{ a }}</i></p>'),
      '1data2data',
    )
  })
})

describe('rejects', () => {
  for (const [attribute, culprit] of [
    [':a="010"', '010'],
    [String.raw`:a="'\1'"`, String.raw`'\1'`],
    ['v-for="package in list"', 'package'],
    ['v-for="(a, a) in list"', 'a'],
    ['v-for="a in list" @click="delete a"', 'a'],
    ['@click="with (a) b()"', 'with (a) b'],
    ['@click="arguments = 1"', 'arguments'],
  ])
    test(`${attribute}, which strict mode does not allow`, () => {
      const template = `<div><p ${attribute}></p></div>`
      assert.deepEqual(compile(template).errors, [])
      const { errors } = strip(template)
      assert.deepEqual(codesOf(errors), ['invalid-code'])
      assert.equal(template.slice(errors[0].exact.start, errors[0].exact.end), culprit)
    })

  test('broken code with its one finding, in production mode too', () => {
    const { errors } = withEnv({ NODE_ENV: 'production' }, () => strip('<p :a="b c"></p>'))
    assert.deepEqual(codesOf(errors), ['invalid-expression'])
  })

  test('whatever would not run in strict mode', () => {
    for (const template of sample(anyTemplate, 1500)) {
      const result = strip(template)
      assert.ok(result.errors.length || isStrict(result), template)
    }
  })
})

test('takes the deepest templates, or says that they are too deep', () => {
  const nested = (open, close, depth) => open.repeat(depth) + '{{ a }}' + close.repeat(depth)
  for (const attributes of ['', 'v-if="a"', 'v-for="a in a"'])
    assert.deepEqual(strip(`<div>${nested(`<i ${attributes}>`, '</i>', 511)}</div>`).errors, [])
  assert.deepEqual(strip(nested('<x v-slot="a">', '</x>', 512)).errors, [])
  const unchecked = strip(`<p :[${'f('.repeat(2e4)}${')'.repeat(2e4)}]="a"></p>`)
  assert.deepEqual(codesOf(unchecked.errors), ['limit-expression-depth'])
})

test('finds the owners of names in the deepest templates', () => {
  const level = (i) =>
    `<i v-for="a${i} in a${i - 1}" :b="[a0, a${i + 1}, (c) => c, c]">{{ f((d) => d) }}`
  const opening = Array.from({ length: 500 }, (_, i) => level(i + 1)).join('')
  const { render, errors } = strip(`<div>${opening}${'{{ a1 + d }}</i>'.repeat(500)}{{ a1 }}</div>`)
  assert.deepEqual(errors, [])
  const count = (text) => render.split(text).length - 1
  for (const text of ['[_vm.a0, _vm.a', '(c) => c, _vm.c]', '_vm.f((d) => d)', '(a1 + _vm.d)'])
    assert.equal(count(text), 500, text)
  assert.deepEqual([count('_l((_vm.a'), count('_s(_vm.a1)')], [1, 1])
  const broken = strip(`<div>${opening}<p :[a+]="b"></p>${'</i>'.repeat(500)}</div>`)
  assert.deepEqual(codesOf(broken.errors), ['invalid-code'])
})
