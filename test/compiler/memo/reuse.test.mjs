// That `memo` does reuse the elements that it should. property.test.mjs shows that the page stays the same.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { fire } from '../../support/runtime.mjs'
import { change, mountApp, rebuiltBy, withMemo } from './app.mjs'

const newRows = () => ['a', 'b', 'c', 'd'].map((id) => ({ id, label: id, tags: [] }))

const options = () => ({
  data: { n: 0, a: 'a', isOn: true, rows: newRows(), object: { title: 't' }, name: 'title' },
  methods: { shout: (text) => text.toUpperCase(), classesOf: (text) => ({ [text]: true }) },
  filters: { twice: (text) => text + text },
  directives: { custom() {} },
})

const ELEMENTS = [
  '<p id="x" :title="a">{{ a | twice }} {{ shout(a) }}</p>',
  '<p id="x" v-if="isOn" v-show="isOn" ref="p" @click.stop="shout(a)" @keyup="shout" />',
  `<p id="x" :class="[classesOf(a), { isOn }]" :style="{ width: a.length + 'px' }" />`,
  '<p id="x" v-bind="object" v-on="{ click: shout }" :[name]="a" v-html="a" />',
  '<input id="x" v-model.trim="a">',
  '<input id="x" v-model="isOn" type="checkbox">',
  '<template v-for="row in rows">{{ a }}<p :id="row.id" @click="shout(row.id)" /></template>',
  '<div v-custom><p id="x">{{ a }}</p></div>',
  '<svg><circle id="x" :r="a.length" /></svg>',
  '<x-box><x-box><div>{{ n }}<p id="x">{{ a }}</p></div></x-box></x-box>',
  '<x-box :value="n" v-slot="scope"><div><p id="x">{{ scope.n }}</p></div></x-box>',
]

for (const markup of ELEMENTS) {
  test(`keeps the vnodes of ${markup}`, async () => {
    const vm = mountApp(`<div><b id="n">{{ n }}</b>${markup}</div>`, options())
    for (const n of [1, 2]) assert.deepEqual(await rebuiltBy(vm, { n }), ['n'])
    assert.deepEqual(vm.problems, [])
  })
}

test('rebuilds only the rows that changed, wherever they move', async () => {
  const row = '<li v-for="row in rows" :id="row.id" :key="row.id">{{ row.label }}</li>'
  for (const template of [`<ul>${row}</ul>`, `<x-box><ul><li v-if="isOn" />${row}</ul></x-box>`]) {
    const vm = mountApp(template, options())
    assert.deepEqual(await rebuiltBy(vm, () => (vm.rows[1].label = 'B')), ['b'])
    assert.deepEqual(await rebuiltBy(vm, () => vm.rows.reverse()), [])
    assert.deepEqual(await rebuiltBy(vm, () => vm.rows.splice(1, 1, { id: 'e' })), ['e'])
    assert.deepEqual(await rebuiltBy(vm, () => vm.rows.shift()), [])
  }
})

/** An app that gives `content` to a component of the template, whose own `n` is `vm.own.n`. */
function mountAround(template, content) {
  const own = { n: 0 }
  const XOwn = { ...withMemo(template), data: () => own }
  const app = mountApp(`<div><x-own>${content}</x-own></div>`, {
    ...options(),
    components: { XOwn },
  })
  return Object.assign(app, { own })
}

test('keeps the elements around a slot while its content is the same', async () => {
  const vm = mountAround(
    '<div><b id="n">{{ n }}</b><p id="x"><slot /></p><p id="y"><slot name="y"><i :title="1" /></slot></p></div>',
    '<u>{{ a }}</u>',
  )
  for (const n of [1, 2]) assert.deepEqual(await rebuiltBy(vm, () => (vm.own.n = n)), ['n'])
  assert.deepEqual(await rebuiltBy(vm, { a: 'b' }), ['x'])
  assert.equal(vm.$el.textContent, '2b')
})

test('a slot that was edited in place shows the edit', async () => {
  const vm = mountAround('<div>{{ n }}<p><slot /></p></div>', '<u>{{ a }}</u><i>{{ name }}</i>')
  vm.$children[0].$slots.default.pop()
  await change(vm, () => vm.own.n++)
  assert.equal(vm.$el.textContent, '1a')
})

test('v-once holds the content of a slot', async () => {
  const vm = mountAround(
    '<div><p v-for="i in 1" :key="i"><slot v-once /></p></div>',
    '<u><i>{{ a }}</i></u>',
  )
  await change(vm, { a: 'b' })
  assert.equal(vm.$el.textContent, 'a')
})

test('a component that is registered again is used', async () => {
  const named = (tag) => ({ render: (h) => h(tag) })
  const vm = mountApp('<div>{{ n }}<p><x-late /></p></div>', {
    ...options(),
    components: { XLate: named('i') },
  })
  vm.$options.components.XLate = named('u')
  await change(vm, { n: 1 })
  assert.equal(vm.$el.innerHTML, '1<p><u></u></p>')
})

test('a bound object may name a functional component', async () => {
  const is = { functional: true, render: (h, { children }) => h('i', children[0].tag) }
  const vm = mountApp('<div><p v-bind="{ is }"><b>{{ a }}</b></p></div>', {
    ...options(),
    computed: { is: () => is },
  })
  assert.equal(vm.$el.innerHTML, '<i>b</i>')
})

test('an arrow keeps its `this`', () => {
  const vm = mountApp('<div><p @click="() => this.n++" /></div>', options())
  fire(vm.$el.firstChild, 'click')
  assert.equal(vm.n, 1)
})

test('elements deeper than memo goes still update', async () => {
  const vm = mountApp(`${'<div>'.repeat(300)}{{ n }}${'</div>'.repeat(300)}`, options())
  await change(vm, { n: 1 })
  assert.equal(vm.$el.textContent, '1')
})
