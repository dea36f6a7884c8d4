// Real keys, paste and input methods in Chromium, or in the program that FIREFOX names.
/* global Vue, mount, vm, renders */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { appScript, withAppPages } from '../../support/app-pages.mjs'
import { IS_FIREFOX, launchBrowser } from '../../support/browsers.mjs'
import { ROUTES } from './route-scripts.mjs'

const APP = {
  template: `<div>
    <input id="text" v-model="text"><textarea id="area" v-model="text" /><input id="tick" v-model="isOn" type="checkbox">
    <p id="rich" contenteditable @input="text = $event.target.textContent" />
    <x-box><x-field v-model="digits" /></x-box>
    <x-box id="waits">x</x-box><output>{{ text }}</output>
  </div>`,
  components: {
    XBox: { template: '<p><slot /></p>' },
    XField: {
      props: ['value'],
      template: `<input v-bind="$attrs" id="digits" :value="value" @input="$emit('input', $event.target.value)">`,
    },
  },
  options: () => ({
    data: () => ({ text: '', digits: '', isOn: false }),
    watch: {
      digits(text) {
        this.digits = text.replace(/\D/g, '')
      },
    },
    mounted() {
      window.renders = []
      document
        .querySelector('#waits')
        .__vue__.$on('hook:updated', () => renders.push(window.event?.type ?? 'pause'))
    },
  }),
}

async function compose(page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 })
  await session.send('Input.insertText', { text: '你' })
}

async function paste(page) {
  await page.keyboard.type('a')
  for (const key of ['a', 'c', 'v', 'v']) await page.keyboard.press(`Control+${key}`)
}

const keys = (page) => page.keyboard.type('ab')

async function assertRendersAtPause(page) {
  await page.waitForFunction(() => renders.length)
  assert.deepEqual(new Set(await page.evaluate(() => renders)), new Set(['pause']))
}

const WAYS = [
  ['keys in an <input>', '#text', keys, 'ab'],
  ['keys in a <textarea>', '#area', keys, 'ab'],
  ['keys in an editable element', '#rich', keys, 'ab'],
  ['paste', '#text', paste, 'aa'],
  // Only Chromium's protocol can drive one.
  ...(IS_FIREFOX ? [] : [['an input method', '#text', compose, '你']]),
]

for (const vue of [2.6, 2.7])
  test(`on Vue ${vue}`, (t) =>
    withAppPages(async (open) => {
      async function inNewPage(name, check) {
        const page = await open('none', appScript(APP, true), { vue })
        await page.evaluate(() => void mount())
        await t.test(name, () => check(page))
        assert.deepEqual(page.problems, [])
        await page.close()
      }

      for (const [name, selector, type, text] of WAYS)
        await inNewPage(`a component waits for the pause after ${name}`, async (page) => {
          await page.focus(selector)
          await type(page)
          assert.equal(await page.textContent('output'), text)
          await assertRendersAtPause(page)
        })

      await inNewPage('a checkbox is no typing', async (page) => {
        await page.click('#tick')
        assert.deepEqual(await page.evaluate(() => renders), ['change'])
      })

      await inNewPage('a wrapper puts back what a watcher refuses, at once', async (page) => {
        await page.evaluate(() =>
          addEventListener('keyup', ({ target }) => (window.shown = target.value)),
        )
        await page.focus('#digits')
        await page.keyboard.type('12a')
        assert.deepEqual(await page.evaluate(() => [window.shown, vm.digits]), ['12', '12'])
      })
    }, launchBrowser))

const BESIDE_FIELD = '<div><input v-model="text"><x-box>x</x-box></div>'

function mountBesideField({ isInFrame }) {
  window.renders = []
  Vue.component('x-box', {
    render: (h) => h('p'),
    updated: () => renders.push(window.event?.type ?? 'pause'),
  })
  const add = (tag, { body } = document) => body.appendChild(document.createElement(tag))
  const parent = isInFrame ? new Vue({ render: (h) => h('p') }).$mount(add('div')) : undefined
  const place = add('div', isInFrame ? add('iframe').contentDocument : document)
  // An instance may have any name that the page has.
  new Vue({ parent, data: { text: '', window: {} }, ...window.FUNCTIONS }).$mount(place)
}

async function assertWaits(page, frame = page) {
  await frame.focus('input')
  await keys(page)
  await assertRendersAtPause(page)
  assert.deepEqual(page.problems, [])
}

test('a component waits on each route that writes out the helper', (t) =>
  withAppPages(async (open) => {
    for (const [route, functions] of Object.entries(ROUTES))
      await t.test(route, async () => {
        const page = await open('none', `window.FUNCTIONS = ${functions(BESIDE_FIELD)}`)
        await page.evaluate(mountBesideField, {})
        await assertWaits(page)
      })
  }, launchBrowser))

test('so does one in an iframe that the app renders into', () =>
  withAppPages(async (open) => {
    const page = await open('none', `window.FUNCTIONS = ${ROUTES.compileTemplate(BESIDE_FIELD)}`)
    await page.evaluate(mountBesideField, { isInFrame: true })
    await assertWaits(page, page.frames()[1])
  }, launchBrowser))
