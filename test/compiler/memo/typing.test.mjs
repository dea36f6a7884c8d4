// Which components wait while the user types, and how they catch up.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { fire } from '../../support/runtime.mjs'
import { change, mountApp, pause, type, Vue } from './app.mjs'

const newRows = () => ['a', 'b'].map((id) => ({ id, label: id }))

const options = (more) => ({
  data: { n: 0, a: 'a', isOn: true, rows: newRows(), object: { title: 't' }, tag: 'x-box' },
  methods: { shout: (text) => text.toUpperCase() },
  directives: { custom() {} },
  components: { XColumn: { functional: true, render: (h, { children }) => h('p', children) } },
  ...more,
})

const mountBeside = (markup, more) => mountApp(`<div>{{ n }}${markup}</div>`, options(more))

const COMPONENTS = [
  '<x-box id="x">text <b>{{ a }}</b></x-box>',
  '<x-box id="x" v-model="a" :title="a" @click="shout(a)" v-custom>{{ a }}</x-box>',
  '<x-box id="x" :given="[{ required: true, a, rule: (v) => !!v, pattern: /a/, test() {} }]" />',
  '<x-box id="x" :given="isOn ? { rows } : []" v-bind="object" />',
  '<x-box v-for="row in rows" :id="row.id" :key="row.id" v-slot="{ n }">{{ n }}{{ row.label }}</x-box>',
  '<x-box id="x"><template v-if="isOn" #default>{{ a }}</template></x-box>',
  '<x-box id="x"><x-box id="y"><input v-model="a"></x-box></x-box>',
  `<component :is="'x-box'" id="x">{{ a }}</component>`,
  '<component :is="tag" id="x">{{ a }}</component>',
  '<x-column><x-box id="x">{{ a }}</x-box></x-column>',
  '<x-box v-for="i in 1" id="x" :key="i" v-slot="s"><p v-custom /></x-box>',
  '<transition><keep-alive><x-box id="x">{{ a }}</x-box></keep-alive></transition>',
]

for (const markup of COMPONENTS) {
  test(`${markup} waits only while the user types`, async () => {
    const template = `<x-box id="outer"><x-box id="n">{{ n }}</x-box>${markup}</x-box>`
    const plain = await change(mountApp(template, options(), { memo: false }), { n: 1 })
    assert.ok(plain.length > 2)
    const vm = mountApp(template, options())
    for (const n of [1, 2]) assert.deepEqual(await type(vm, { n }), ['outer', 'n'])
    assert.deepEqual(await pause(vm), plain)
    assert.deepEqual(await change(vm, { n: 3 }), plain)
    assert.deepEqual([vm.problems, vm.host.timers.size], [[], 0])
  })
}

const BOX = '<x-box id="x">x</x-box>'

test('the pause starts again with each key, and is shorter than 400 ms', async () => {
  const vm = mountBeside(BOX)
  for (const n of [1, 2]) await type(vm, { n })
  const [[id, { delay }], ...others] = vm.host.timers
  assert.deepEqual([id, others], [2, []])
  assert.ok(delay > 100 && delay < 400)
})

test('only an event that is under way, and edits text, is typing', async () => {
  const vm = mountBeside(`<input><input type="checkbox">${BOX}`)
  const [text, checkbox] = vm.$el.children
  const rendersFor = (event) => {
    vm.host.event = { target: text, eventPhase: 3, ...event }
    return change(vm, () => vm.n++)
  }
  assert.deepEqual(await rendersFor({ type: 'input' }), ['x'])
  assert.deepEqual(await rendersFor({ type: 'keydown' }), ['x'])
  assert.deepEqual(await rendersFor({ inputType: 'insertText', eventPhase: 0 }), ['x'])
  assert.deepEqual(await rendersFor({ inputType: 'insertFromPaste' }), [])
  assert.deepEqual(await rendersFor({ type: 'compositionend' }), [])
  assert.deepEqual(await rendersFor({ type: 'keypress', key: 'a' }), [])
  assert.deepEqual(await rendersFor({ type: 'keypress', key: 'Enter' }), ['x'])
  assert.deepEqual(await rendersFor({ type: 'keypress', key: ' ', target: checkbox }), ['x'])
})

test('a component does not wait while the field is inside it, wherever its nodes have gone', async () => {
  const XDialog = {
    mounted() {
      this.$el.ownerDocument.body.append(this.$el)
    },
    render: (h) => h('label', [h('input')]),
  }
  const XPanel = { render: (h) => h('div', [h(XDialog)]) }
  const vm = mountBeside(
    `<x-box id="panel"><x-panel /></x-box><x-box id="own"><input></x-box>${BOX}`,
    { components: { XPanel } },
  )
  const dialog = vm.$children[0].$children[0].$children[0].$el
  assert.ok(!vm.$el.contains(dialog))
  assert.deepEqual(await type(vm, { n: 1 }, dialog.firstChild), ['panel'])
  assert.deepEqual(await type(vm, { n: 2 }, vm.$el.querySelector('input')), ['own'])
})

test('a component whose class changes does not wait', async () => {
  const vm = mountBeside('<x-box id="x" :class="{ isOn }">x</x-box>')
  assert.deepEqual(await type(vm, { isOn: false }), ['x'])
})

test('a component that waits calls the newest handler', async () => {
  const calls = []
  const vm = mountBeside('<x-box v-for="row in rows" :key="row.id" @click="pick(row)">x</x-box>', {
    methods: { pick: (row) => calls.push(row) },
  })
  await type(vm, { rows: newRows() })
  fire(vm.$el.querySelector('section'), 'click')
  assert.equal(calls[0], vm.rows[0])
})

test('no-memo leaves out an element, a <template>, a slot or everything', async () => {
  const templates = [
    `<div no-memo>{{ n }}${BOX}</div>`,
    `<div>{{ n }}<p no-memo>${BOX}</p><x-box id="kept">x</x-box></div>`,
    `<div>{{ n }}<template v-for="i in 1" no-memo>${BOX}</template></div>`,
    `<div>{{ n }}<x-box id="x" no-memo>x</x-box></div>`,
    `<div>{{ n }}<x-box v-for="i in 1" :key="i" id="x"><template #default no-memo>x</template></x-box></div>`,
  ]
  for (const template of templates)
    assert.deepEqual(await type(mountApp(template, options()), { n: 1 }), ['x'], template)
})

test('nothing is left running for an instance that is destroyed', async () => {
  const vm = mountBeside(BOX)
  await type(vm, { n: 1 })
  assert.equal(vm.host.timers.size, 1)
  vm.$destroy()
  assert.equal(vm.host.timers.size, 0)
})

test('the others catch up when one is destroyed', async () => {
  const shared = Vue.observable({ n: 0 })
  const XOwn = {
    template: '<p>{{ shared.n }}<x-box :id="id">x</x-box></p>',
    props: ['id'],
    data: () => ({ shared }),
  }
  const vm = mountBeside('<x-own v-if="isOn" key="a" id="gone" /><x-own id="stays" />', {
    components: { XOwn },
  })
  assert.deepEqual(await type(vm, () => shared.n++), [])
  await change(vm, { isOn: false })
  assert.deepEqual(await pause(vm), ['stays'])
})
