// Real keys in Chromium with `memo`, against the same app from Vue's own compileTemplate.
/* global mount, Vue, lastKey, timers */
import { appScript, withAppPages } from '../../support/app-pages.mjs'
import { interleave, IS_QUICK, mean, median, settle } from '../measure.mjs'
import { ADMIN, FORMS, GRID_FORM } from '../memo-apps.mjs'

const PAUSE = 450

/** Vue's flush runs between two listeners of a real event, so the first and the last enclose it. */
function startTiming() {
  mount().$el.querySelector('input').focus()
  let start
  addEventListener('input', () => (start = performance.now()), true)
  addEventListener('input', () => {
    const script = performance.now() - start
    // The wait for the next frame is left out.
    window.lastKey = new Promise((resolve) =>
      requestAnimationFrame(() => {
        const frameStart = performance.now()
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () =>
          resolve({ script, painted: script + performance.now() - frameStart })
        port2.postMessage(0)
      }),
    )
  })
  const setTimer = window.setTimeout
  window.timers = []
  window.setTimeout = (callback, delay) =>
    setTimer(() => {
      const start = performance.now()
      callback()
      Vue.nextTick(() => timers.push(performance.now() - start))
    }, delay)
}

async function press(page) {
  page.keys ??= 0
  await page.keyboard.press(page.keys++ % 8 < 4 ? 'a' : 'Backspace')
  return page.evaluate(() => lastKey.finally(() => (window.lastKey = undefined)))
}

/** The keys that follow the first of a word. The mean, so that collecting garbage counts. */
const typing = (count, part) => async (page) => {
  const times = []
  for (let i = 0; i <= (IS_QUICK ? 1 : count); i++) times.push((await press(page))[part])
  // Until it has caught up, it would share the cores with the other page.
  await settle(PAUSE)
  return mean(times.slice(1))
}

async function measure(open, name, app, target) {
  const pages = []
  for (const memo of [true, false]) pages.push(await open(app.library, appScript(app, memo)))
  for (const page of pages) await page.evaluate(startTiming)
  const compare = (rounds, sample) =>
    interleave({ ours: () => sample(pages[0]), reference: () => sample(pages[1]), rounds })
  const catchUps = []
  async function firstKey(page) {
    await page.evaluate(() => (timers.length = 0))
    const { script } = await press(page)
    await settle(PAUSE)
    if (page === pages[0]) catchUps.push(await page.evaluate(() => Math.max(0, ...timers)))
    return script
  }
  await compare(1, typing(100, 'script'))
  const rows = [
    { name: `memo: a key, ${name}`, target, ...(await compare(7, typing(15, 'script'))) },
    { name: `memo: a key, ${name}, painted`, ...(await compare(5, typing(15, 'painted'))) },
    { name: `memo: a first key, ${name}`, ...(await compare(7, firstKey)) },
    { name: `memo: catching up, ${name}`, value: median(catchUps), unit: 'ms' },
  ]
  for (const page of pages) await page.close()
  return rows
}

export default () =>
  withAppPages(async (open) => {
    const rows = []
    for (const [name, app] of Object.entries(FORMS))
      rows.push(...(await measure(open, `60 fields, ${name}`, app, 10)))
    rows.push(...(await measure(open, '60 fields, each in a v-col', GRID_FORM)))
    rows.push(...(await measure(open, 'admin page', ADMIN)))
    return rows
  })
