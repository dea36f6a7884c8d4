// Typing in the playground: how soon the panes follow a key, and how long the page ever stalls.
import { startSite, templateOfSize } from '../../playground/site.mjs'
import { IS_QUICK, median } from '../measure.mjs'

const KEYS = IS_QUICK ? 3 : 40

/** In the page: records, for each key, the time until the new panes are laid out and painted. */
function watchKeys() {
  const panel = document.querySelector('[role=tabpanel]')
  const record = (globalThis.record = { updated: [], painted: [] })
  let pressed
  addEventListener('keydown', (event) => (pressed = event.timeStamp), true)
  new MutationObserver(() => {
    if (panel.hasAttribute('data-compiling')) return
    panel.getBoundingClientRect()
    record.updated.push(performance.now() - pressed)
    requestAnimationFrame(() => setTimeout(() => record.painted.push(performance.now() - pressed)))
  }).observe(panel, { attributeFilter: ['data-compiling'] })
}

/** In the page: records the longest time for which the main thread ran no timer. */
function watchStalls() {
  let last = performance.now()
  globalThis.longestStall = 0
  setInterval(() => {
    globalThis.longestStall = Math.max(globalThis.longestStall, performance.now() - last)
    last = performance.now()
  })
}

/** Leaves the caret in a text node, so that each key changes all the panes. */
async function prepare(app, template) {
  await app.write(template)
  for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'End']) {
    await app.page.keyboard.press(key)
  }
  await app.page.keyboard.type('warm up', { delay: 100 })
  await app.idle()
}

async function timeKeys(app) {
  await prepare(app, templateOfSize(5_000))
  await app.page.evaluate(watchKeys)
  for (let key = 1; key <= KEYS; key++) {
    await app.page.keyboard.press('x', { delay: 120 })
    await app.page.waitForFunction((count) => globalThis.record.painted.length === count, key)
  }
  return app.page.evaluate(() => globalThis.record)
}

async function timeStall(app) {
  await prepare(app, templateOfSize(200_000))
  await app.page.evaluate(watchStalls)
  // In bursts, so that results arrive between them and are not all dropped as stale.
  for (let burst = 0; burst < KEYS / 8; burst++) {
    await app.page.keyboard.type('xxxxxxxx', { delay: 80 })
    await app.idle()
  }
  return app.page.evaluate(() => globalThis.longestStall)
}

/** The page's own thread only: the worker's time does not hold a key up. */
async function timeLongLine(app) {
  await app.write(templateOfSize(222_000).replace(/\n\s*/g, ''))
  await app.page.keyboard.press('ControlOrMeta+Home')
  for (const key of Array(5).fill('ArrowRight')) await app.page.keyboard.press(key)
  const session = await app.page.context().newCDPSession(app.page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const busySeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    ).value
  const before = await busySeconds()
  await app.page.keyboard.type('x'.repeat(KEYS), { delay: 80 })
  await app.idle()
  return (1000 * ((await busySeconds()) - before)) / KEYS
}

export default async function () {
  const site = await startSite()
  try {
    const { updated, painted } = await site.visit({}, timeKeys)
    const stall = await site.visit({}, timeStall)
    const longLine = await site.visit({}, timeLongLine)
    return [
      {
        name: 'playground, 5 KB: key to updated panes',
        value: median(updated),
        unit: 'ms',
      },
      {
        name: 'playground, 5 KB: key to the frame that shows them',
        value: median(painted),
        unit: 'ms',
      },
      { name: 'playground, 200 KB: longest stall while typing', value: stall, unit: 'ms' },
      {
        name: 'playground, 200 KB on one line: work of the page for a key',
        value: longLine,
        unit: 'ms',
      },
    ]
  } finally {
    await site.close()
  }
}
