// Odd values: the helper throws nowhere that Vue does not, and runs no code of theirs that Vue does not.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { compile } from '../../../dist/index.js'
import { unpackedPackage } from '../../support/npm-package.mjs'
import { change, mountApp, pause, type, withMemo } from './app.mjs'
import { functionsIn, Host, windowWith } from './host.mjs'

/** An object that notes each of its methods that is called. */
const spy = (calls, text) =>
  Object.freeze({
    toString: () => (calls.add('toString'), text),
    valueOf: () => (calls.add('valueOf'), text),
    get unread() {
      return calls.add('getter')
    },
  })

const bare = () => Object.create(null)

/** Each is some markup, and a function that gives the values of `v`, in turn. */
const CASES = [
  ['<x-box v-on="{ click: v }">x</x-box>', () => [null, false, () => {}, undefined, false, null]],
  ['<x-box @click="v">x</x-box>', () => [null, false, null]],
  ['<p :other.prop="v" />', (calls) => [bare(), bare(), spy(calls, 'a'), Symbol('a')]],
  ['<p :key="v" :title="n" /><i />', () => Array(2).fill(bare())],
  ['<p v-if="n % 2" /><b :key="v" :title="n" />', () => Array(2).fill(bare())],
  ['<p v-if="n % 2" /><b :key="v" :title="n" />', (calls) => Array(2).fill(spy(calls, 'a'))],
  ['<p :key="v" /><i />', () => [Symbol('a'), Symbol('b')]],
  [
    '<p v-for="i in 2"><template v-for="j in 1"><b v-for="k in 1" :key="v" /></template></p>',
    () => [bare()],
  ],
  ['<input :value="v">', (calls) => [spy(calls, 'a'), [1]]],
  [
    '<x-box v-for="w in [v]" :key="1" :other="null" @click="w.go()" v-slot="s">{{ !w }}</x-box>',
    (calls) => [spy(calls, 'a'), bare(), { __ob__: true }],
  ],
  ['<p v-show="true" :style="v" />', () => [Symbol('a'), bare(), 1]],
  ['<p :class="{ on: v }" :style="[{}]" />', () => [bare(), Symbol('a')]],
  ['<x-box :value="1 / v > 0 ? `up` : `down`" :given="[v]" />', () => [0, -0]],
]

// The development build throws on an object as a key. A throw stops a Vue for good, so each has its own.
async function run(markup, valuesFor, memo, update) {
  const { Vue } = windowWith('vue/dist/vue.runtime.min.js')
  const calls = new Set()
  const errors = new Set()
  const values = valuesFor(calls)
  const host = new Host()
  Vue.config.errorHandler = (error) => errors.add(error.message)
  Vue.component('x-box', {
    render(h) {
      return h('p', this.$scopedSlots.default?.({}))
    },
  })
  const vm = new Vue({
    ...functionsIn(host, compile(`<div>{{ n }}${markup}</div>`, { memo })),
    data: { n: 0 },
    computed: { v: ({ n }) => values[Math.floor(n / 2)] },
  })
  Object.assign(vm.$mount(), { host, renders: [] })
  const pages = []
  // Each value stays for two renders.
  for (let n = 1; n < 2 * values.length; n++) {
    await update(vm, { n })
    pages.push(vm.$el.outerHTML)
  }
  await pause(vm)
  return { pages, calls, errors }
}

for (const [markup, valuesFor] of CASES)
  for (const update of [change, type])
    test(`${markup} under ${update.name}`, async () => {
      const plain = await run(markup, valuesFor, false, update)
      assert.match(plain.pages.at(-1), new RegExp(`^<div>${plain.pages.length}`))
      assert.deepEqual(await run(markup, valuesFor, true, update), plain)
    })

test('a prop that goes from 0 to -0 does not wait', async () => {
  const XSign = {
    props: ['value'],
    render(h) {
      return h('b', `${1 / this.value}`)
    },
  }
  const vm = mountApp('<div><x-sign :value="zero" /></div>', {
    data: { zero: 0 },
    components: { XSign },
  })
  await type(vm, { zero: -0 })
  assert.equal(vm.$el.textContent, '-Infinity')
})

test('a style that is an object shows its text of today', async () => {
  class Colour {
    name = 'red'
    toString = () => this.name
  }
  const vm = mountApp('<div><p :style="{ color }" /></div>', { data: { color: new Colour() } })
  await change(vm, () => (vm.color.name = 'blue'))
  assert.equal(vm.$el.firstChild.style.color, 'blue')
})

test('Vue 2.6.0 unticks a box whose `checked` is unset, on each render', async () => {
  const { Vue } = windowWith(
    join(unpackedPackage('libraries', 'vue@2.6.0'), 'dist/vue.runtime.min.js'),
  )
  for (const memo of [false, true]) {
    const compiled = compile('<p>{{ n }}<input type="checkbox" :checked="unset"></p>', {
      memo,
      vueVersion: Vue.version,
    })
    const vm = new Vue({
      ...functionsIn(new Host(), compiled),
      data: { n: 0, unset: null },
    }).$mount()
    vm.$el.lastChild.checked = true
    vm.n++
    await vm.$nextTick()
    assert.equal(vm.$el.lastChild.checked, false)
  }
})

test("a slot's new text gets its node", async () => {
  const XOwn = withMemo('<div><p><slot /></p></div>')
  const vm = mountApp('<div>{{ n }}<x-own>text</x-own></div>', {
    data: { n: 0 },
    components: { XOwn },
  })
  await change(vm, { n: 1 })
  assert.equal(vm.$children[0].$slots.default[0].elm?.data, 'text')
})
