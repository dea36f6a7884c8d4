// Printers work from notes taken while the code is written. Here the parser, which reads the
// finished function, is their oracle.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadCorpus } from '../../support/corpus.mjs'
import { oddTemplate, ordinaryTemplate, sample } from '../../support/generator.mjs'
import { codesOf } from '../../support/results.mjs'
import { compile, ssrCompile } from '../../../dist/index.js'
import { compileTemplate } from '../../../dist/compiler-sfc.js'
import { stripWith } from './probe.mjs'

const RANGES = { outputSourceRange: true }
const bodiesOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns]

for (const run of [compile, ssrCompile])
  test(`${run.name}: the notes name what a parse of the finished code names`, () => {
    const templates = [
      ...loadCorpus().map(({ template }) => template),
      ...sample(ordinaryTemplate, 500),
      ...sample(oddTemplate, 1000),
    ]
    let compared = 0
    for (const template of templates) {
      const strict = run(template, { stripWith: true })
      if (strict.errors.length) continue
      const expected = bodiesOf(run(template)).map((body) => stripWith(body, 'instance'))
      assert.deepEqual(bodiesOf(strict), expected, template)
      compared++
    }
    assert.ok(compared > templates.length / 2)
  })

test('a regular expression after a spread is read as one, at any depth', () => {
  const source = `${'<x-a v-slot="p">'.repeat(60)}<i :t="f(.../=/.exec(s))"></i>${'</x-a>'.repeat(60)}`
  const { code, errors } = compileTemplate({ source, filename: 'a.vue' })
  assert.deepEqual(errors, [])
  assert.ok(code.includes('"t":_vm.f(.../=/.exec(_vm.s))'))
})

test('code that the engine refuses is reported', () => {
  const codes = (template) => codesOf(compile(template, RANGES).errors)
  assert.deepEqual(codes('<p @click="try{}catch([let]){}"></p>'), ['invalid-handler'])
  assert.deepEqual(codes('<p :t="class{static a=await}"></p>'), ['invalid-expression'])
})

test('a finding quotes what was written, not the calls that filters become', () => {
  for (const template of [
    '<p :t="x as string | undefined"></p>',
    '<p>{{ x as string | undefined }}</p>',
  ])
    assert.match(compile(template).errors[0], /^"x as string \| undefined" is not/)
})

test('v-once is told apart from a slot’s props by scope, not by spelling', () => {
  const hoisted = (content) =>
    compile(`<x-a v-slot="a"><p v-once>${content}</p></x-a>`).staticRenderFns.length
  assert.equal(hoisted('{{ a.b }}'), 0)
  assert.equal(hoisted('<i v-for="a in list">{{ a }}</i>{{ { a: b.a } }}'), 1)
})

test('a conditional as a v-model target is written as Vue writes it', () => {
  const strict = (target) => compile(`<x-a v-model="${target}"></x-a>`, { stripWith: true }).render
  assert.ok(strict('a ? b : c').includes('{_vm.a ? _vm.b : _vm.c=$$v}'))
  assert.ok(strict('a ? b : c.d').includes('{_vm.$set(_vm.a ? _vm.b : _vm.c, "d", $$v)}'))
})
