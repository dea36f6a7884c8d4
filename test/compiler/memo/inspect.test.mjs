// What `inspect` says about reuse.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile, inspect } from '../../../dist/index.js'
import { loadCorpus } from '../../support/corpus.mjs'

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

const WHOLE_EXPRESSIONS = [
  ["{{ row.price | money('EUR') }}", ["row.price | money('EUR')"]],
  ['{{ a | caps }} and {{ b }}', ['a | caps', 'b']],
  ['{{ a &gt; b }}', ['a &gt; b']],
  ['{{ row.owner!.name }} {{ a as string }}', ['row.owner!.name', 'a as string']],
  [
    '<b :title=" a | caps " :id="&quot;a&quot; + b + &quot;c&quot;" />',
    ['a | caps', '&quot;a&quot; + b + &quot;c&quot;'],
  ],
  [
    '<b :class="{ a: b &gt; c, d: e + &quot;f&quot;, g: h!.i }" />',
    ['b &gt; c', 'e + &quot;f&quot;', 'h!.i'],
  ],
  ['<input type="checkbox" v-model="a" :value="b" true-value="c">', ['a', 'b']],
  ['<input :type="a &gt; b | kind(c)" v-model="d">', ['a &gt; b | kind(c)', 'd']],
  ['<b :[a]="b" v-bind="c as D" v-html="e" />', ['a', 'b', 'c as D', 'e']],
]

for (const [markup, expected] of WHOLE_EXPRESSIONS)
  test(`the inputs of ${markup} are whole expressions`, () => {
    const { inputs } = nodesOf(`<p>${markup}</p>`, { isTS: true })[1].memo
    assert.deepEqual(
      inputs.map(({ code }) => code),
      expected,
    )
  })

/** Each stretch of the template that is in the code, with the node that its span names. */
function ownersOfExpressions(template, options) {
  const { spans } = inspect(template, options)
  const owners = spans
    .filter(({ type }) => type === 'expression')
    .flatMap(({ source: { start, end }, node }) =>
      Array.from({ length: end - start }, (_, i) => `${start + i} in ${node}`),
    )
  return [...new Set(owners)].sort()
}

test('expressions have the spans of their own nodes, as without memo', () => {
  const templates = [
    '<ul><li v-for="row in rows" @click="go(row)"><b :id="row.id">{{ row.a }}</b></li></ul>',
    '<x-a v-slot="{ row }"><p :class="{ row }"><i v-if="a">{{ row.b }}</i><u v-else :id="c" /></p></x-a>',
    ...loadCorpus().flatMap(({ template }, i) => (i % 5 ? [] : template)),
  ]
  for (const template of templates)
    assert.deepEqual(
      ownersOfExpressions(template, { memo: true }),
      ownersOfExpressions(template),
      template,
    )
})

test('the content of a slot is an input', () => {
  const [around, outlet] = nodesOf('<p><slot /></p>').map(({ memo }) => memo)
  assert.ok(around.reused)
  assert.deepEqual(outlet.inputs, [{ type: 'slot', code: '<slot />', start: 3, end: 11 }])
})

const REASONS = [
  ['directive', 'p', '<p v-custom />'],
  ['show-with-display', 'p', '<p v-show="a" style="display: flex" />'],
  ['select-model', 'select', '<select v-model="a" />'],
  ['slot-outlet', 'slot', '<slot :a="a" />'],
  ['slot-outlet', 'slot', '<x-a><p><slot /></p></x-a>'],
  ['dynamic-slots', 'x-a', '<x-a><template v-for="n in a" #[n]>x</template></x-a>'],
  ['dynamic-slots', 'x-a', '<x-a v-slot="s"><p no-memo /></x-a>'],
  ['dynamic-argument', 'p', '<p @[a]="b" />'],
  ['sync-object', 'x-a', '<x-a v-bind.sync="a" />'],
  ['alias-write', 'p', '<p v-for="n in 3" @click="n++" />'],
  ['alias-write', 'p', `<p v-for="n in 3" @click="eval('n++')" />`],
  ['new-value', 'x-a', '<x-a :b="{ ...a }" />'],
  ['opted-out', 'b', '<p no-memo><b :id="a" /></p>'],
  ['v-once', 'b', '<p v-once><b :id="a" /></p>'],
  ['v-once', 'b', '<p v-for="n in 3" :key="n"><b v-once :id="a" /></p>'],
  ['v-pre', 'x-a', '<x-a v-pre />', { optimize: false }],
  ['inline-template', 'b', '<x-a inline-template><b :id="a" /></x-a>'],
  ['foreign-object', 'b', '<svg><foreignObject><b :id="a" /></foreignObject></svg>'],
  ['foreign-object', 'b', '<svg><g is="foreignObject"><b :id="a" /></g></svg>'],
  ['too-deep', 'b', `<b v-for="[${Array.from({ length: 65 }, (_, i) => `a${i}`)}] in c" />`],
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

test('v-show is stopped only by a `display` in the static style', () => {
  assert.ok(memoOf('p', '<p v-show="a" display="b" style="color: red" />').reused)
})

test('a node that is not reused stops its ancestors, and no others', () => {
  const nodes = nodesOf('<div><p v-custom><b :id="a" /></p><i :id="a" /></div>')
  assert.deepEqual(nodes[0].memo.reason, { code: 'child', node: 1 })
  assert.deepEqual(
    nodes.map(({ memo }) => memo.reused),
    [false, false, true, true],
  )
})

test('a component, and the elements around it, are reused only while the user types', () => {
  const nodes = nodesOf('<div><p><x-a v-slot="s"><b v-custom /></x-a></p><i :id="a" /></div>')
  assert.deepEqual(
    nodes.map(({ label, memo }) => [label, memo.reused, memo.whileTyping]),
    [
      ['div', true, true],
      ['p', true, true],
      ['x-a', true, true],
      ['b', false, undefined],
      ['i', true, undefined],
    ],
  )
})
