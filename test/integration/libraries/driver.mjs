// Takes a page through steps, and records all that must be the same with and without `memo`.
/* global Vue, mount, vm, renders, CHANGES */
import assert from 'node:assert/strict'
import { CHANGES as ALL_CHANGES } from './model.mjs'

const CATCH_UP_WITHIN = 400
const STOPPED_AT = 1e6

function start() {
  const style = document.head.appendChild(document.createElement('style'))
  style.textContent =
    '*, ::before, ::after { transition: none !important; animation: none !important }'
  Math.random = () => 0.5
  performance.now = () => Date.now()
  window.renders = []
  Vue.mixin({
    beforeUpdate() {
      renders.push(this)
    },
  })
  mount()
}

/** Each node with a number that it keeps, its attributes and its state. */
async function describePage() {
  // Only a real frame ends the focus of what is hidden, and calls observers.
  for (let i = 0; i < 2; i++) await new Promise((resolve) => window.onRealFrame(resolve))
  const numbers = (window.numbers ??= new Map())
  const walker = document.createTreeWalker(document.body)
  const focused = document.activeElement.checkVisibility() && document.activeElement
  const lines = []
  for (let node; (node = walker.nextNode());) {
    if (!numbers.has(node)) numbers.set(node, numbers.size)
    const attributes = [...(node.attributes ?? [])].map(({ name, value }) => `${name}=${value}`)
    const state = [node.data, node.value, node.checked, node === focused]
    lines.push([numbers.get(node), node.nodeName, ...attributes.sort(), ...state].join(' '))
  }
  const nameOf = ({ $options, $el }) => `${$options.name} at ${numbers.get($el)}`
  // view-design raises one counter for these whenever a dropdown renders, so only their order holds.
  const layers = [...new Set(lines.join().match(/(?<=z-index: )\d+/g))].sort((a, b) => a - b)
  const ranked = lines.map((line) => line.replace(/(?<=z-index: )\d+/, (z) => layers.indexOf(z)))
  return { lines: ranked, renders: renders.splice(0).map(nameOf) }
}

/** The middle of one of the visible elements that match, or of none. */
function pointAt([selector, n]) {
  const points = [...document.querySelectorAll(selector)].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    const point = [x + width / 2, y + height / 2]
    return width && element.contains(document.elementFromPoint(...point)) ? [point] : []
  })
  return points[n % points.length]
}

/** What must not wait: the field, and the elements that show what is typed. */
const describeEchoes = () => [
  document.activeElement.value,
  ...[...document.querySelectorAll('.echo')].map(({ textContent }) => textContent),
]

// The page's clock moves only when it is told to, so a loaded machine changes nothing.
async function stopClock(page) {
  await page.addInitScript(() => (window.onRealFrame = requestAnimationFrame.bind(window)))
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(STOPPED_AT)
}

const CHANGES_SCRIPT = `window.CHANGES = { ${Object.entries(ALL_CHANGES).map(([name, code]) =>
  String(code).startsWith(name) ? code : `${name}: ${code}`,
)} }\n`

class Driver {
  /** Pairs of a moment and what was seen then. */
  seen = []
  rendersForKeys = 0

  constructor(page, memo) {
    Object.assign(this, { page, memo })
  }

  async look(moment, { countsRenders = true } = {}) {
    const { lines, renders } = await this.page.evaluate(describePage)
    this.seen.push([`the page ${moment}`, lines])
    if (countsRenders) this.seen.push([`the renders ${moment}`, renders])
  }

  async lookTwice(action) {
    await this.look(`at once after ${action}`)
    await this.page.clock.runFor(600)
    await this.look(`a while after ${action}`)
  }

  async change(name, n) {
    await this.page.evaluate(([name, n]) => void CHANGES[name](vm, n), [name, n])
    await this.lookTwice(`the change ${name}`)
  }

  async click(selector) {
    await this.page.click(selector)
    await this.lookTwice(`a click on ${selector}`)
  }

  async clickAny(selector, n) {
    const point = await this.page.evaluate(pointAt, [selector, n])
    if (point) await this.page.mouse.click(...point)
    await this.lookTwice(`a click at ${point}`)
  }

  async type(selector, text) {
    await this.click(selector)
    await this.page.keyboard.press('Control+a')
    await this.keys(text)
  }

  async typeAnywhere(n) {
    await this.clickAny('input:not([readonly], [type=checkbox], [type=radio]), textarea', n)
    await this.keys(['12a', 'b7', 'O'][n % 3])
  }

  /** Without `memo`, the pause ends with the render that one more key would bring. */
  async keys(text) {
    const { page } = this
    for (const key of text) {
      await page.keyboard.type(key)
      this.seen.push([`the echoes of the key ${key}`, await page.evaluate(describeEchoes)])
    }
    const [count, hasRendered] = await page.evaluate(() => [renders.length, renders.includes(vm)])
    this.rendersForKeys += count
    await page.clock.runFor(CATCH_UP_WITHIN)
    if (!this.memo && hasRendered) await page.evaluate(() => vm.$forceUpdate())
    await this.look(`after the keys ${text}`, { countsRenders: false })
    await page.clock.runFor(600)
    await this.look(`a while after the keys ${text}`, { countsRenders: false })
  }

  async shows(text) {
    assert.ok(
      (await this.page.innerText('body')).includes(text),
      `${text} must show (memo: ${this.memo})`,
    )
  }

  async holds(code) {
    assert.ok(await this.page.evaluate(code), code)
  }
}

/** Each step is a method of Driver, with its arguments. */
export async function drive(open, { library, script, vue, memo }, steps) {
  const page = await open(library, CHANGES_SCRIPT + script, { vue, prepare: stopClock })
  // In a page that loads while paused, Playwright would still run due timers once, 100 ms later.
  await page.clock.pauseAt(STOPPED_AT)
  const driver = new Driver(page, memo)
  await page.evaluate(start)
  await driver.lookTwice('mounting')
  for (const [method, ...rest] of steps) await driver[method](...rest)
  assert.deepEqual(page.problems, [])
  const recompiled = await page.evaluate(() => window.recompiled?.size)
  await page.close()
  return { seen: driver.seen, rendersForKeys: driver.rendersForKeys, recompiled }
}
