// What is kept for a row or an instance goes when that does.
/* global Vue, mount, vm */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { appScript, usedHeap, withAppPages } from '../../support/app-pages.mjs'
import { ROUTES } from './route-scripts.mjs'

const APP = {
  template: `<div><h1 :title="title">{{ title }}</h1><x-box><ul>
    <li v-for="row in rows" :key="row.id" :class="{ odd: row.id % 2 }" @click="pick(row)">
      <x-box v-if="row.id % 4 === 0" :given="{ row }" v-slot="{ n }">{{ n + row.id }}</x-box>
      <input v-else-if="row.id % 4 === 1" v-model="row.text">
    </li>
  </ul></x-box><x-box><b>{{ title }}</b></x-box></div>`,
  options: () => ({
    data: () => ({ title: 'Rows', rows: [] }),
    methods: { pick() {} },
    components: {
      XBox: {
        props: ['given'],
        render(h) {
          return h('div', this.$scopedSlots.default({ n: 1 }))
        },
      },
    },
  }),
}

async function update(count) {
  for (let i = 0; i < count; i++) {
    const id = (window.lastId = (window.lastId ?? 0) + 1)
    const row = { id, text: '' }
    if (id === 1) window.firstRow = new WeakRef(row)
    vm.rows.push(row)
    if (vm.rows.length > 4) vm.rows.splice(id % 3, 1)
    await Vue.nextTick()
  }
}

test('memory stays flat over 100,000 updates of a list whose rows come and go', (t) =>
  withAppPages(async (open) => {
    const page = await open('none', appScript(APP, true))
    async function heapAfter(count) {
      await page.evaluate(update, count)
      return usedHeap(page)
    }
    await page.evaluate(() => void mount())
    const early = await heapAfter(10_000)
    const late = await heapAfter(90_000)
    t.diagnostic(`${early} bytes after 10,000 updates, and ${late} after 100,000`)
    // Keeping one pointer for each update would take 360 KB.
    assert.ok(late - early < 200_000, `the heap grew by ${late - early} bytes`)
    assert.equal(await page.evaluate(() => window.firstRow.deref()), undefined)
    assert.equal(await page.locator('li').count(), 4)
    assert.deepEqual(page.problems, [])
  }))

const FIELD = '<div><input v-model="text"><x-box :given="rows">{{ rows }}</x-box></div>'

test('the first instance, whose render makes the helper, is not held once it is destroyed', () =>
  withAppPages(async (open) => {
    const held = []
    for (const [route, functions] of Object.entries(ROUTES)) {
      const page = await open('none', `window.FUNCTIONS = ${functions(FIELD)}`)
      await page.evaluate(() => {
        Vue.component('x-box', { render: (h) => h('p') })
        const first = new Vue({ data: { text: '', rows: [] }, ...window.FUNCTIONS }).$mount()
        first.$destroy()
        window.first = new WeakRef(first)
      })
      await usedHeap(page)
      if (await page.evaluate(() => Boolean(window.first.deref()))) held.push(route)
      assert.deepEqual(page.problems, [])
    }
    assert.deepEqual(held, [])
  }))
