// Updates in Chromium with `memo`, against the same app from Vue's own compileTemplate.
/* global Vue, mount, vm, change */
import { appScript, withAppPages } from '../../memo/pages.mjs'
import { interleave, IS_QUICK, median, settle } from '../measure.mjs'
import { CHANGES, FORMS, TABLE } from '../memo-apps.mjs'

const vue3Script = ({ template, options }) => `
  window.mount = () => (window.vm = Vue.createApp({
    ...(${options})(), template: ${JSON.stringify(template)},
  }).mount(document.body.appendChild(document.createElement('div'))))`

const changeScript = (change) =>
  `window.change = { ${Object.entries(change).map(([name, code]) =>
    String(code).startsWith(name) ? code : `${name}: ${code}`,
  )} }`

/** The milliseconds of each change: to the end of Vue's flush, or with `paints` of the next frame. */
async function timeChanges({ count, paints }) {
  const afterPaint = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = resolve
      port2.postMessage(0)
    })
  const times = []
  while (times.length < count) {
    const n = (window.calls = (window.calls ?? 0) + 1)
    // Starting inside a frame leaves no wait for the next one in the time.
    if (paints) await new Promise(requestAnimationFrame)
    const start = performance.now()
    change.make(vm, n)
    await Vue.nextTick()
    if (paints) await afterPaint()
    times.push(performance.now() - start)
    if (!change.holds(vm, n)) throw new Error('The page does not show the change')
    change.undo?.(vm, n)
    await Vue.nextTick()
  }
  return times
}

function timeMounts(count) {
  return Array.from({ length: count }, () => {
    const start = performance.now()
    mount()
    const time = performance.now() - start
    vm.$destroy()
    vm.$el.remove()
    return time
  })
}

const mean = (times) => times.reduce((sum, time) => sum + time) / times.length

async function compareChange(open, app, change, other = [app.library, appScript(app, false)]) {
  const pages = []
  for (const [library, script] of [[app.library, appScript(app, true)], other]) {
    const page = await open(library, `${script}\n${changeScript(change)}`)
    await page.evaluate(() => void mount())
    await settle()
    await page.evaluate(timeChanges, { count: IS_QUICK ? 1 : 100 })
    pages.push(page)
  }
  const compare = (count, paints, summary) => {
    const [ours, reference] = pages.map(
      (page) => () =>
        page.evaluate(timeChanges, { count: IS_QUICK ? 1 : count, paints }).then(summary),
    )
    return interleave({ ours, reference, rounds: 7 })
  }
  // The mean, so that collecting garbage counts.
  const times = [await compare(30, false, mean), await compare(5, true, median)]
  for (const page of pages) await page.close()
  return times
}

async function compareMounts(open, app) {
  const fresh = (memo, count) => async () => {
    const page = await open(app.library, appScript(app, memo))
    await settle()
    const times = await page.evaluate(timeMounts, count)
    await page.close()
    return count > 1 ? mean(times.slice(count / 2)) : times[0]
  }
  const compare = (count, rounds) =>
    interleave({ ours: fresh(true, count), reference: fresh(false, count), rounds })
  return [await compare(1, 11), await compare(20, 5)]
}

async function heapOf(open, app, memo) {
  const page = await open(app.library, appScript(app, memo))
  const session = await page.context().newCDPSession(page)
  const used = async () => {
    await session.send('HeapProfiler.collectGarbage')
    return (await session.send('Runtime.getHeapUsage')).usedSize
  }
  const before = await used()
  await page.evaluate(() => void mount())
  const megabytes = ((await used()) - before) / 1e6
  await page.close()
  return megabytes
}

const WORK = [
  ...Object.entries(FORMS).map(([name, app]) => [`a key in 60 fields, ${name}`, app, 'key', 20]),
  ['select one of 1,000 rows', TABLE, 'select', 8],
  ['select, against Vue 3', TABLE, 'select', 1, ['vue-3', vue3Script(TABLE)]],
  ['change every tenth row', TABLE, 'tenth', 4],
  ['change every row', TABLE, 'every', 1],
  ['swap two rows', TABLE, 'swap'],
  ['add a row', TABLE, 'add'],
  ['remove a row', TABLE, 'remove'],
]

export default () =>
  withAppPages(async (open) => {
    const rows = []
    for (const [work, app, change, target, other] of WORK) {
      const [script, painted] = await compareChange(open, app, CHANGES[change], other)
      rows.push({ name: `memo: ${work}`, target, ...script })
      rows.push({ name: `memo: ${work}, painted`, ...painted })
    }
    for (const [name, app] of Object.entries({ '1,000 rows': TABLE, ...FORMS })) {
      const [cold, warm] = await compareMounts(open, app)
      rows.push({ name: `memo: first render, ${name}, new page`, target: 0.95, ...cold })
      rows.push({ name: `memo: first render, ${name}, warm`, target: 0.95, ...warm })
      for (const memo of [false, true]) {
        const label = `heap of ${name}, ${memo ? 'with' : 'without'} memo`
        rows.push({ name: label, value: await heapOf(open, app, memo), unit: 'MB' })
      }
    }
    return rows
  })
