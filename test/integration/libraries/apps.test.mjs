// Apps on element-ui and Vuetify 2, driven in Chromium, against the same apps on Vue's compiler.
/* global Vue, mount */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import elementUi from './apps/element-ui.mjs'
import vuetify from './apps/vuetify.mjs'
import { appScript, elementUiUnderMemo, withAppPages } from '../../support/app-pages.mjs'

function start() {
  const style = document.head.appendChild(document.createElement('style'))
  style.textContent =
    '*, ::before, ::after { transition: none !important; animation: none !important }'
  Math.random = () => 0.5
  window.renders = 0
  Vue.mixin({ beforeUpdate: () => window.renders++ })
  mount()
}

/** Each node with a number that it keeps, its attributes and its state. */
function describePage() {
  const numbers = (window.numbers ??= new Map())
  const walker = document.createTreeWalker(document.body)
  const lines = []
  for (let node; (node = walker.nextNode());) {
    if (!numbers.has(node)) numbers.set(node, numbers.size)
    const attributes = [...(node.attributes ?? [])].map(({ name, value }) => `${name}=${value}`)
    const state = [node.data, node.value, node.checked, node === document.activeElement]
    lines.push([numbers.get(node), node.nodeName, ...attributes.sort(), ...state].join(' '))
  }
  return lines
}

// The page's clock moves only when it is told to, so a loaded machine changes nothing.
async function stopClock(page) {
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(1e6)
}

async function drive(open, app, script) {
  const page = await open(app.library, script, stopClock)
  await page.evaluate(start)
  const seen = []
  for (const [action, selector, ...rest] of [[], ...app.steps]) {
    const shown = rest.pop() ?? ''
    if (action) await page[action](selector, ...rest)
    for (let i = 0; i < 2; i++) await page.clock.runFor(400)
    assert.ok((await page.innerText('body')).includes(shown), `${selector} must show ${shown}`)
    seen.push(await page.evaluate(describePage))
  }
  assert.deepEqual(page.problems, [])
  const counts = await page.evaluate(() => [window.renders, window.recompiled?.size])
  await page.close()
  return { seen, renders: counts[0], recompiled: counts[1] }
}

function assertSamePages(actual, expected) {
  expected.seen.forEach((lines, step) => assert.deepEqual(actual.seen[step], lines))
  assert.ok(actual.renders < expected.renders, `${actual.renders} of ${expected.renders} renders`)
}

test('an element-ui app is the same with memo, in the library too', () =>
  withAppPages(async (open) => {
    const stock = await drive(open, elementUi, appScript(elementUi, false))
    assertSamePages(await drive(open, elementUi, appScript(elementUi, true)), stock)
    const whole = await drive(open, elementUi, elementUiUnderMemo() + appScript(elementUi, true))
    assertSamePages(whole, stock)
    assert.ok(whole.recompiled >= 12, `${whole.recompiled} of its templates were used`)
  }))

test('a Vuetify app is the same with memo', () =>
  withAppPages(async (open) => {
    const stock = await drive(open, vuetify, appScript(vuetify, false))
    assertSamePages(await drive(open, vuetify, appScript(vuetify, true)), stock)
  }))
