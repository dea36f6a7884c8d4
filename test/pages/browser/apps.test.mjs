// Each app in apps/ is a page for Vue's full build, and a list of actions. After each action, the DOM
// must be the same on ours.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { test } from 'node:test'
import { builds, NONCE, VERSIONS, visit } from './visit.mjs'

const APPS = new URL('apps/', import.meta.url)
const STRICT_POLICY = `script-src 'nonce-${NONCE}' 'wasm-unsafe-eval'`

// Runs in the page.
async function drive({ nonce, memo } = {}) {
  const { VueTemplateWasm, Vue, start, actions, logged } = window
  await VueTemplateWasm?.install(Vue, { nonce, memo })
  const app = start()
  const fire = (target, type, init) => {
    const Kind = type.startsWith('key') ? KeyboardEvent : MouseEvent
    target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...init }))
  }
  const perform = {
    click: (target) => target.click(),
    fire,
    type(target, value, event = 'input') {
      target.value = value
      fire(target, event)
    },
    choose(target, ...labels) {
      for (const option of target.options) option.selected = labels.includes(option.text)
      fire(target, 'change')
    },
  }
  const states = []
  const record = () =>
    states.push({
      html: app.$el.outerHTML,
      controls: [...app.$el.querySelectorAll('input, textarea, option')].map((control) => [
        control.value,
        control.checked ?? control.selected ?? null,
      ]),
    })
  record()
  for (const [action, selector, ...rest] of actions) {
    perform[action](document.querySelector(selector), ...rest)
    await Vue.nextTick()
    record()
    // A transition has a second state, once it is over.
    while (document.querySelector('[class*="-active"]')) await new Promise(requestAnimationFrame)
    record()
  }
  return {
    states,
    logged,
    usesWith: /^with\(/m.test(app.$options.render),
    usesMemo: '_memo' in app,
  }
}

for (const file of fs.readdirSync(APPS)) {
  const source = fs.readFileSync(new URL(file, APPS), 'utf8')
  const after = source.replace('<script>', `<script nonce="${NONCE}">`)
  const ending = source.match(/<!-- ends with: (.*) -->/)[1]

  // Vue 2.5 has neither v-slot nor dynamic arguments.
  const isRunnable = (version) => version !== '2.5.22' || !/ v-slot| #[\w[]|[:@]\[/.test(source)

  for (const version of VERSIONS.filter(isRunnable))
    test(`${file} on Vue ${version}`, async () => {
      const { full, sync, streamed, csp, prod } = builds(version)
      const expected = await visit({ scripts: full, after }, drive)
      assert.deepEqual(expected.logged, [])
      assert.ok(expected.usesWith)
      assert.ok(expected.states.at(-1).html.includes(ending), expected.states.at(-1).html)

      const ours = { ...expected, usesWith: false }
      assert.deepEqual(await visit({ scripts: streamed, after }, drive), ours)
      assert.deepEqual(await visit({ scripts: sync, after, nonce: '' }, drive), ours)
      const strictPage = { scripts: streamed, after, policy: STRICT_POLICY }
      assert.deepEqual(await visit(strictPage, drive, { nonce: NONCE }), ours)
      assert.deepEqual(await visit({ scripts: prod, after }, drive), ours)
      assert.deepEqual(await visit({ ...strictPage, scripts: prod }, drive, { nonce: NONCE }), ours)
      // The nonce is for the page's own inline script.
      assert.deepEqual(await visit({ ...strictPage, scripts: csp }, drive), ours)
    })

  if (!VERSIONS.includes('2.7')) continue

  // With a development Vue, the code has guards too.
  test(`${file} with memo`, async () => {
    const page = await visit({ scripts: builds('2.7').full, after }, drive)
    const expected = { ...page, usesWith: false, usesMemo: true }
    for (const [build, mode] of [
      ['prod', 'production'],
      ['csp', 'production'],
      ['csp', 'development'],
      ['streamed', 'development'],
    ]) {
      const scripts = builds('2.7', mode)[build]
      const found = await visit({ scripts, after, memo: true }, drive, { memo: true })
      assert.deepEqual(found, expected, `${build} in ${mode}`)
    }
  })
}
