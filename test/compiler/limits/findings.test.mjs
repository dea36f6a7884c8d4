// The right results for inputs that the fuzzers and the growth families found to be wrong or slow.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadReference } from '../../support/reference.mjs'
import { codeOf, codesOf } from '../../support/results.mjs'
import { FAMILIES } from './families/index.mjs'
import { loadPackage } from './load.mjs'

const compiler = loadPackage()
const reference = loadReference()

for (const attribute of [':type="a}, b: {c"', 'v-bind:type="a b"'])
  test(`the type of an <input v-model> is checked: ${attribute}`, () => {
    for (const api of ['compile', 'ssrCompile'])
      assert.equal(compiler[api](`<div><input ${attribute} v-model="d"></div>`).errors.length, 1)
  })

for (const name of [
  'known-attributes-last',
  'long-is-many-slots',
  'long-tag-many-attributes',
  'many-attributes-many-children',
  'many-object-bindings',
])
  test(`the fast path for ${name} keeps the reference's code`, () => {
    const template = FAMILIES[name].make(600)
    for (const api of ['compile', 'ssrCompile'])
      assert.deepEqual(codeOf(compiler[api](template)), codeOf(reference[api](template)))
  })

for (const code of ["@''/|", '|(`${`)|', '(({}){}/)|'])
  test(`a binding with a pipe and no tokens is an error: ${code}`, () => {
    const { errors } = compiler.compile(`<p :a="${code}"></p>`, { outputSourceRange: true })
    assert.ok(errors.some(({ code }) => code === 'invalid-expression'))
  })

test('1,001 tips fail no build, and hide no error', () => {
  const tips = '<x-a v-for="a in b"></x-a>'.repeat(1001)
  const ranged = (template) => compiler.compile(`<p>${template}</p>`, { outputSourceRange: true })
  assert.deepEqual(ranged(tips).errors, [])
  assert.equal(ranged(tips).tips.at(-1).code, 'limit-diagnostics')
  for (const broken of ['{{ a + }}', '<b v-if="a"/><b v-else :c="("/>'])
    assert.deepEqual(codesOf(ranged(tips + broken).errors), ['invalid-expression'])
})

test("CVE-2024-9506's input gets its errors", () => {
  const template = FAMILIES['cve-2024-9506'].make(1_000_000)
  const { errors } = compiler.compile(template, { outputSourceRange: true })
  assert.deepEqual(codesOf(errors), ['forbidden-tag', 'missing-end-tag'])
})
