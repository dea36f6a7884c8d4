// What `inspect` says about reuse.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile, inspect } from '../../../dist/index.js'

const nodesOf = (template, options) => inspect(template, { memo: true, ...options }).nodes
const memoOf = (tag, template, options) =>
  nodesOf(template, options).find(({ label }) => label === tag).memo

test('lists the inputs of each node, with their places', () => {
  const template = `<ul><li v-for="(row, i) in rows" :id="row.id" @click="go(i)">{{ row.a }}</li></ul>`
  const inputs = nodesOf(template).map(({ memo }) =>
    memo.inputs.map(({ type, code, start, end }) => {
      assert.equal(template.slice(start, end), code)
      return `${type} ${code}`
    }),
  )
  assert.deepEqual(inputs, [[], ['alias i', 'expression row.id'], ['expression row.a']])
  assert.equal(inspect(template, { memo: true }).render, compile(template, { memo: true }).render)
  assert.equal(inspect(template).nodes[0].memo, undefined)
})

test('a literal counts by its parts', () => {
  const { inputs } = memoOf('x-a', '<x-a :rules="[{ required: true, min: a.b }, c]" />')
  assert.deepEqual(
    inputs.map(({ code }) => code),
    ['a.b', 'c'],
  )
})

test('the content of a slot is an input', () => {
  const [around, outlet] = nodesOf('<p><slot /></p>').map(({ memo }) => memo)
  assert.ok(around.reused)
  assert.deepEqual(outlet.inputs, [{ type: 'slot', code: '<slot />', start: 3, end: 11 }])
})

const REASONS = [
  ['directive', 'p', '<p v-custom />'],
  ['directive', 'p', '<p v-show="a" style="display: flex" />'],
  ['select-model', 'select', '<select v-model="a" />'],
  ['slot-outlet', 'slot', '<slot :a="a" />'],
  ['slot-outlet', 'slot', '<x-a><p><slot /></p></x-a>'],
  ['dynamic-slots', 'x-a', '<x-a><template v-for="n in a" #[n]>x</template></x-a>'],
  ['dynamic-slots', 'x-a', '<x-a v-slot="s"><p v-custom /></x-a>'],
  ['dynamic-argument', 'p', '<p @[a]="b" />'],
  ['sync-object', 'x-a', '<x-a v-bind.sync="a" />'],
  ['alias-write', 'p', '<p v-for="n in 3" @click="n++" />'],
  ['new-value', 'x-a', '<x-a :b="{ ...a }" />'],
  ['opted-out', 'b', '<p no-memo><b :id="a" /></p>'],
  ['v-once', 'b', '<p v-once><b :id="a" /></p>'],
  ['v-once', 'b', '<p v-for="n in 3" :key="n"><b v-once :id="a" /></p>'],
  ['v-pre', 'x-a', '<x-a v-pre />', { optimize: false }],
  ['inline-template', 'b', '<x-a inline-template><b :id="a" /></x-a>'],
  ['foreign-object', 'b', '<svg><foreignObject><b :id="a" /></foreignObject></svg>'],
  ['too-deep', 'b', `${'<u>'.repeat(200)}<b :id="a" />${'</u>'.repeat(200)}`],
  ['invalid-code', 'p', '<p :id="a +" />'],
  ['functional', 'p', '<p :id="a" />', { functional: true, stripWith: true }],
  ['old-vue', 'p', '<p :id="a" />', { vueVersion: '2.5.22' }],
  ['server', 'p', '<p :id="a" />', { ssr: true }],
]

for (const [code, tag, markup, options] of REASONS) {
  test(`${code}: ${markup.slice(0, 70)}`, () => {
    assert.equal(memoOf(tag, `<div>${markup}</div>`, options).reason?.code, code)
  })
}

test('a node that is not reused stops its ancestors, and no others', () => {
  const nodes = nodesOf('<div><p v-custom><b :id="a" /></p><i :id="a" /></div>')
  assert.deepEqual(nodes[0].memo.reason, { code: 'child', node: 1 })
  assert.deepEqual(
    nodes.map(({ memo }) => memo.reused),
    [false, false, true, true],
  )
})
