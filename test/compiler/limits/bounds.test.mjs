// Each limit, exactly at it and just past it, in every mode.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { withEnv } from '../../support/reference.mjs'
import { codesOf } from '../../support/results.mjs'
import { DEEPEST } from './deepest.mjs'
import { div, wrap } from './families/builders.mjs'
import { loadPackage } from './load.mjs'
import { MODES } from './modes.mjs'

const compiler = loadPackage()
const INPUT = 16 << 20
const OUTPUT = 64 << 20
const RANGES = { outputSourceRange: true }

const parentheses = (depth) => wrap('(', ')', depth, 'innermost')
const ofLength = (length) => `<p>innermost</p><!--${'a'.repeat(length - 23)}-->`
const withFindings = (count) => div('<style></style>'.repeat(count))
// Each v-model on a radio button writes its value twice.
function withOutput(megacharacters, rest = '') {
  const models = Array.from({ length: megacharacters / 2 }, (_, i) => `v-model.m${i}="a"`).join(' ')
  return `<x-a><input type="radio" :value="${'k'.repeat(1 << 20)}" ${models}>${rest}</x-a>`
}

const EXPRESSION_SITES = {
  interpolation: (code) => `<p>{{ ${code} }}</p>`,
  binding: (code) => `<p :a="${code}"></p>`,
  handler: (code) => `<x-a @a="${code}"></x-a>`,
  condition: (code) => div(`<p v-if="a"></p><p v-else-if="${code}"></p>`),
  loop: (code) => div(`<p v-for="a in ${code}"></p>`),
}

for (const [name, mode] of Object.entries(MODES))
  describe(name, () => {
    const codes = (template) => mode(compiler, template).codes
    function assertCompiles(template) {
      const result = mode(compiler, template)
      assert.deepEqual(result.codes, [])
      assert.ok(result.code.includes('innermost') || result.code.includes('_m('))
    }

    test('16,777,216 characters', () => {
      assertCompiles(ofLength(INPUT))
      assert.deepEqual(codes(ofLength(INPUT + 1)), ['limit-input'])
    })

    test('512 nested elements', () => {
      assertCompiles(wrap('<b>', '</b>', 512, '{{ innermost }}'))
      assert.deepEqual(codes(wrap('<b>', '</b>', 513)), ['limit-depth'])
      assert.deepEqual(codes(wrap('<b>', '</b>', 512, '<br>')), ['limit-depth'])
      assert.deepEqual(codes('<b>'.repeat(1e5)), ['limit-depth'])
    })

    // The stages do not check expressions, as in the reference.
    if (name !== 'stages')
      for (const [site, template] of Object.entries(EXPRESSION_SITES))
        test(`256 levels in an expression: ${site}`, () => {
          assertCompiles(template(parentheses(256)))
          for (const depth of [257, 1e5])
            assert.deepEqual(codes(template(parentheses(depth))), ['limit-expression-depth'])
        })

    for (const [shape, template] of Object.entries(DEEPEST))
      test(`the deepest template of ${shape}`, () => assertCompiles(template))

    test('1,000 findings', () => {
      assert.ok(!codes(withFindings(1000)).includes('limit-diagnostics'))
      const past = codes(withFindings(5000))
      // In production all of them are tips.
      assert.equal(past.at(-1), name.includes('production') ? undefined : 'limit-diagnostics')
      assert.ok(past.length <= 1001)
      assert.deepEqual(codes(withFindings(1001)), past)
    })

    test('too much output', () => assert.deepEqual(codes(withOutput(64)), ['limit-output']))

    test('a chain of 3,000 branches, and a list of 3,000 elements', () => {
      const chain = '<p v-else-if="b"></p>'.repeat(3000)
      assertCompiles(div(`<p v-if="a"></p>${chain}<p v-else>{{ innermost }}</p>`))
      assertCompiles(div(`${'<p :a="b"></p>'.repeat(3000)}{{ innermost }}`))
    })
  })

test('a render function may be 67,108,863 characters long, and no longer', () => {
  const padded = (length) => withOutput(62, `<b :a="${'a'.repeat(length)}"/>`)
  const room = OUTPUT - compiler.compile(padded(1)).render.length
  assert.equal(compiler.compile(padded(room)).render.length, OUTPUT - 1)
  assert.deepEqual(codesOf(compiler.compile(padded(room + 1), RANGES).errors), ['limit-output'])
})

test('a chain of 100,000 branches compiles, also without `with`', () => {
  const template = div(`<p v-if="a"></p>${'<p v-else-if="b"></p>'.repeat(1e5)}`)
  for (const api of ['compile', 'ssrCompile']) {
    const { errors, render } = compiler[api](template, { stripWith: true })
    assert.deepEqual(errors, [])
    assert.equal(render.split('_vm.b').length - 1, 1e5)
  }
})

test('a long chain of arrows, prefixes or operators does not overflow the stack', () => {
  for (const link of ['a => ', '!', 'new ', 'a = ', 'a ? b : ', 'a ** ', 'class extends '])
    for (const code of codesOf(compiler.compile(`<p :a="${link.repeat(1e5)}a"/>`, RANGES).errors))
      assert.equal(code, 'limit-expression-depth', link)
})

test('past a limit the code is that of an empty template, and there is no tree', () => {
  const { render, staticRenderFns, ast } = compiler.compile('<b>'.repeat(513))
  assert.deepEqual([render, staticRenderFns, ast], [compiler.compile('').render, [], undefined])
})

test('compileToFunctions reports a limit', () => {
  const messages = []
  compiler.compileToFunctions('<b>'.repeat(513), { warn: (message) => messages.push(message) })
  assert.match(messages.join(), /nested more than 512 deep/)
})

for (const NODE_ENV of ['development', 'production'])
  test(`parseComponent in ${NODE_ENV}`, () =>
    withEnv({ NODE_ENV }, () => {
      const codes = (source, options) =>
        codesOf(compiler.parseComponent(source, { ...RANGES, ...options }).errors)
      assert.deepEqual(codes(ofLength(INPUT)), [])
      assert.deepEqual(codes(ofLength(INPUT + 1)), ['limit-input'])
      assert.deepEqual(codes(`<template>${wrap('<b>', '</b>', 1e5)}</template>`), [])
      assert.deepEqual(codes(ofLength(INPUT - 999) + '<a></a>'.repeat(20), { pad: 'space' }), [
        'limit-output',
      ])
    }))
