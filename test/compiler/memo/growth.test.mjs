// In the page, the work and the memory that `memo` adds grow in step with the rows. Work is counted
// in blocks of the app's own script, which holds the helper, and never timed.
/* global Vue, mount, vm */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { appScript, usedHeap, withAppPages } from '../../support/app-pages.mjs'

const SIZES = [100, 1000]
const MOST_GROWTH = 1.5
const MOST_HEAP = 1.5

const ROW = 'v-for="row in all" :key="row.id"'
const FAMILIES = {
  'each row is given all the rows': `<x-row ${ROW} :given="all">{{ row.id }}</x-row>`,
  'each row is given all the rows in a literal': `<x-row ${ROW} :given="{ all, row }" />`,
  'each row binds an object that holds all the rows': `<x-row ${ROW} v-bind="{ given: all }" />`,
  "each row's slot closes over all the rows": `<x-row ${ROW} v-slot="s">{{ all.length }}</x-row>`,
  'rows share an object with a key for each': `<x-row ${ROW} :given="byId">x</x-row>`,
  'rows share a list of options': `<p ${ROW}><x-row :given="options" @click="all.pop()" /></p>`,
}

// The variables of the outer loop keep Vue's own reading of the lists linear.
const appOf = (markup) => ({
  template: `<div><input v-model="text"><div v-for="{ all, byId, options } in [$data]">${markup}</div></div>`,
  components: { XRow: { props: ['given'], template: '<b><slot /></b>' } },
  options: () => ({
    data() {
      const list = () => Array.from({ length: window.size }, (_, id) => ({ id }))
      return { text: '', all: list(), options: list(), byId: { ...list() } }
    },
  }),
})

async function blocksRun(session) {
  const { result } = await session.send('Profiler.takePreciseCoverage')
  const functions = result.find(({ url }) => url.endsWith('app.js')).functions
  return functions.flatMap(({ ranges }) => ranges).reduce((sum, { count }) => sum + count, 0)
}

async function costsOf(open, markup, size, memo) {
  let session
  async function prepare(page) {
    session = await page.context().newCDPSession(page)
    await session.send('Profiler.enable')
    await session.send('Profiler.startPreciseCoverage', { callCount: true, detailed: true })
  }
  const page = await open('none', `window.size = ${size};${appScript(appOf(markup), memo)}`, {
    prepare,
  })
  const empty = await usedHeap(page)
  await page.evaluate(() => mount().$el.querySelector('input').focus())
  await page.keyboard.type('ab')
  await page.evaluate(() => (vm.all.push({ id: -1 }), Vue.nextTick()))
  const costs = { blocks: await blocksRun(session), heap: (await usedHeap(page)) - empty }
  assert.deepEqual([await page.locator('b').count(), page.problems], [size + 1, []])
  await page.close()
  return costs
}

test('growth in the page', (t) =>
  withAppPages(async (open) => {
    for (const [name, markup] of Object.entries(FAMILIES))
      await t.test(name, async () => {
        const small = await costsOf(open, markup, SIZES[0], true)
        const large = await costsOf(open, markup, SIZES[1], true)
        const plain = await costsOf(open, markup, SIZES[1], false)
        const [few, many] = [small.blocks / SIZES[0], large.blocks / SIZES[1]]
        assert.ok(many > 10 && many < MOST_GROWTH * few, `${few} blocks a row, then ${many}`)
        assert.ok(large.heap < MOST_HEAP * plain.heap, `${large.heap} bytes against ${plain.heap}`)
      })
  }))
