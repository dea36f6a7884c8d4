// The right results for inputs that the fuzzers and the growth families found to be wrong or slow.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadReference } from '../../support/reference.mjs'
import { codeOf } from '../../support/results.mjs'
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
