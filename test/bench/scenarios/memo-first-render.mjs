// Mounting in Chromium with `memo`, against the same app from Vue's own compileTemplate, and the
// heap that the mounted app takes.
/* global mount, vm */
import { appScript, usedHeap, withAppPages } from '../../support/app-pages.mjs'
import { interleave, IS_QUICK, mean, settle } from '../measure.mjs'
import { ADMIN, COMPONENT_TABLE, FORMS, TABLE } from '../memo-apps.mjs'

const APPS = { '1,000 rows': TABLE, '1,000 components': COMPONENT_TABLE, ...FORMS, admin: ADMIN }

/** Each is timed to the end of the flush that mounting starts. */
async function timeMounts(count) {
  const times = []
  while (times.length < count) {
    const start = performance.now()
    await mount().$nextTick()
    times.push(performance.now() - start)
    vm.$destroy()
    vm.$el.remove()
  }
  return times
}

async function measure(open, name, app) {
  const scripts = [true, false].map((memo) => appScript(app, memo))
  const compare = (sides, rounds) => interleave({ ours: sides[0], reference: sides[1], rounds })
  const inNewPage = (script) => async () => {
    const page = await open(app.library, script)
    await settle(400)
    const [time] = await page.evaluate(timeMounts, 1)
    await page.close()
    return time
  }
  const cold = await compare(scripts.map(inNewPage), 15)

  const pages = await Promise.all(scripts.map((script) => open(app.library, script)))
  const heaps = []
  for (const page of pages) {
    const before = await usedHeap(page)
    await page.evaluate(() =>
      mount()
        .$nextTick()
        .then(() => {}),
    )
    heaps.push(((await usedHeap(page)) - before) / 1e6)
    await page.evaluate(() => (vm.$destroy(), vm.$el.remove()))
  }
  const samplers = (count) =>
    pages.map((page) => () => page.evaluate(timeMounts, IS_QUICK ? 1 : count).then(mean))
  await compare(samplers(6), 1)
  // Short turns, as the speed of a shared machine changes within seconds.
  const warm = await compare(samplers(1), 61)
  for (const page of pages) await page.close()

  return [
    { name: `memo: first render, ${name}, new page`, target: 0.95, ...cold },
    { name: `memo: first render, ${name}, warm`, target: 0.95, ...warm },
    { name: `heap of ${name}, with memo`, value: heaps[0], unit: 'MB' },
    { name: `heap of ${name}, without memo`, value: heaps[1], unit: 'MB' },
  ]
}

export default () =>
  withAppPages(async (open) => {
    const rows = []
    for (const [name, app] of Object.entries(APPS)) rows.push(...(await measure(open, name, app)))
    return rows
  })
