// Updates other than typing, in Chromium with `memo`, against the same app from Vue's own compileTemplate.
/* global Vue, mount, vm, change */
import { appScript, withAppPages } from '../../support/app-pages.mjs'
import { interleave, IS_QUICK, mean, median, settle } from '../measure.mjs'
import { ADMIN, CHANGES, COMPONENT_TABLE, FORMS, SLOT_TABLE, TABLE } from '../memo-apps.mjs'

const vue3Script = ({ template, options }) => `
  window.mount = () => (window.vm = Vue.createApp({
    ...(${options})(), template: ${JSON.stringify(template)},
  }).mount(document.body.appendChild(document.createElement('div'))))`

const changeScript = (change) =>
  `void (window.change = { ${Object.entries(change).map(([name, code]) =>
    String(code).startsWith(name) ? code : `${name}: ${code}`,
  )} })`

/** The milliseconds of each change: to the end of Vue's flush, or with `paints` of the next frame. */
async function timeChanges({ duration, paints }) {
  const afterPaint = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = resolve
      port2.postMessage(0)
    })
  const times = []
  const end = performance.now() + duration
  while (times.length < 3 || performance.now() < end) {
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

async function mountedPage(open, ...settings) {
  const page = await open(...settings)
  await page.evaluate(() => void mount())
  return page
}

async function compareChange(pages, name, change, target = 0.95) {
  const sampler = (duration, paints, summary) => (page) => () =>
    page.evaluate(timeChanges, { duration: IS_QUICK ? 0 : duration, paints }).then(summary)
  const compare = (rounds, ...settings) => {
    const [ours, reference] = pages.map(sampler(...settings))
    return interleave({ ours, reference, rounds })
  }
  for (const page of pages) await page.evaluate(changeScript(change))
  await compare(1, 1000, false, mean)
  return [
    // The mean, so that collecting garbage counts.
    { name: `memo: ${name}`, target, ...(await compare(7, 150, false, mean)) },
    { name: `memo: ${name}, painted`, ...(await compare(5, 0, true, median)) },
  ]
}

// Selecting comes first, while the rows have the ids that they started with.
const TABLE_WORK = [
  ['select one of 1,000 rows', 'select', 8],
  ['select, against Vue 3', 'select', 1, 'vue-3'],
  ['change every tenth row', 'tenth'],
  ['change every row', 'every'],
  ['swap two rows', 'swap'],
  ['add a row', 'add'],
  ['remove a row', 'remove'],
  ['replace all rows', 'replace'],
]

const workOnRows = (kind) => [
  [`select one of 1,000 ${kind}`, 'select'],
  [`change all 1,000 ${kind}`, 'every'],
]

const WORK = [
  [TABLE, TABLE_WORK],
  [COMPONENT_TABLE, workOnRows('components with props')],
  [SLOT_TABLE, workOnRows('components with slots')],
  ...Object.entries(FORMS).map(([name, app]) => [
    app,
    [[`a switch in 60 fields, ${name}`, 'toggle']],
  ]),
  [ADMIN, [['the next page of the admin table', 'page']]],
]

export default () =>
  withAppPages(async (open) => {
    const rows = []
    for (const [app, works] of WORK) {
      const pages = {
        ours: await mountedPage(open, app.library, appScript(app, true)),
        stock: await mountedPage(open, app.library, appScript(app, false)),
        ...(app === TABLE && {
          'vue-3': await mountedPage(open, 'none', vue3Script(app), { vue: 3 }),
        }),
      }
      await settle()
      for (const [name, change, target, other = 'stock'] of works)
        rows.push(
          ...(await compareChange([pages.ours, pages[other]], name, CHANGES[change], target)),
        )
      for (const page of Object.values(pages)) await page.close()
    }
    return rows
  })
