// Opens pages in Chromium, or in the program that FIREFOX names. Playwright cannot drive a stock
// Firefox, so one page fetches each address from the server, opens it in a frame, and posts the result.
import { spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { after, before } from 'node:test'
import { launchChromium, serve } from '../../support/browser.mjs'
import { HELPER_CHANGES, vueDist } from '../../support/old-vues.mjs'
import { projectPath } from '../../support/paths.mjs'

export const NONCE = 'dGVzdA'
export const VERSIONS = process.env.OLDER_VUES ? HELPER_CHANGES : ['2.7', '2.6']

const DRIVER = `<iframe width="800" height="600"></iframe><script type="module">
  const frame = document.querySelector('iframe')
  for (let outcome = {}; ; ) {
    frame.src = await (await fetch('/next', { method: 'POST', body: JSON.stringify(outcome) })).text()
    await new Promise((resolve) => (frame.onload = resolve))
    try {
      outcome = { value: await frame.contentWindow.run() }
    } catch (error) {
      outcome = { error: error + '\\n' + error.stack }
    }
  }
</script>`

// Runs first in each page. `logged` collects whatever would show in the console.
const RECORDER = `var logged = []
  for (const level of ['error', 'warn']) console[level] = (message) => logged.push(String(message))
  addEventListener('error', (event) => logged.push('Uncaught: ' + event.message))
  var failureOf = (promise) => promise.then(() => 'no failure', (error) => error.message)`

// Keeps Firefox from calling its makers' servers.
const FIREFOX_PREFERENCES = `user_pref("network.dns.disabled", true);
  user_pref("network.captive-portal-service.enabled", false);
  user_pref("network.connectivity-service.enabled", false);
  user_pref("datareporting.policy.dataSubmissionEnabled", false);`

async function openInFirefox(url) {
  const profile = fs.mkdtempSync(join(tmpdir(), 'vtw-firefox-'))
  fs.writeFileSync(join(profile, 'user.js'), FIREFOX_PREFERENCES)
  const args = ['--headless', '--no-remote', '--profile', profile, url]
  const firefox = spawn(process.env.FIREFOX, args, { stdio: 'ignore' })
  await once(firefox, 'spawn')
  return async () => {
    if (firefox.kill()) await once(firefox, 'exit')
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
  }
}

async function openInChromium(url) {
  const browser = await launchChromium()
  await (await browser.newPage()).goto(url)
  return () => browser.close()
}

const events = new EventEmitter()
const next = async (event) =>
  (await once(events, event, { signal: AbortSignal.timeout(120_000) }))[0]

/** Tests may add routes. */
export const routes = {
  '/': DRIVER,
  '/install.js': 'var installed = VueTemplateWasm.install(Vue)',
  '/dist/': { folder: projectPath('dist') },
  '/2.7/': { folder: projectPath('node_modules/vue/dist') },
  '/2.6/': { folder: projectPath('node_modules/vue-2.6/dist') },
  ...Object.fromEntries(
    HELPER_CHANGES.map((version) => [`/${version}/`, { folder: vueDist(version) }]),
  ),
  async '/next'(request) {
    const outcome = await json(request)
    const address = once(events, 'address')
    events.emit('outcome', outcome)
    return (await address)[0]
  },
}

export let server
let closeBrowser
let pageCount = 0

before(async () => {
  server = await serve(routes)
  const isReady = next('outcome')
  closeBrowser = await (process.env.FIREFOX ? openInFirefox : openInChromium)(server.url)
  await isReady
})

after(async () => {
  await closeBrowser?.()
  await server.close()
})

/**
 * Loads a page of `html`, then `scripts`, then `after`, and resolves to what `run(argument)` gives
 * in it. `policy` is sent as its Content Security Policy.
 */
export async function visit(
  { html = '', scripts = [], after = '', policy, nonce = NONCE, memo = false },
  run,
  argument,
) {
  const path = `/pages/${++pageCount}`
  routes[`${path}.js`] =
    `${RECORDER}\nvar run = async () => (await window.installed, (${run})(${JSON.stringify(argument)}))`
  const tag = (src) =>
    `<script src="${src}"${nonce ? ` nonce="${nonce}"` : ''}${memo ? ' data-memo' : ''}></script>`
  routes[path] = {
    body: `<!doctype html><head>${tag(`${path}.js`)}</head><body>${html}${scripts.map(tag).join('')}${after}`,
    headers: policy && { 'content-security-policy': policy },
  }
  const outcome = next('outcome')
  events.emit('address', path)
  const { value, error } = await outcome
  if (error) throw new Error(error)
  return value
}

/** The script tags of a page on Vue's full build, and of the same page on ours. */
export function builds(version, mode = 'production') {
  const extension = mode === 'production' ? '.min.js' : '.js'
  const runtime = `/${version}/vue.runtime${extension}`
  return {
    full: [`/${version}/vue${extension}`],
    sync: [runtime, '/dist/runtime.sync.js'],
    csp: [runtime, '/dist/runtime.csp.js'],
    prod: [runtime, '/dist/runtime.prod.js'],
    installedProd: [runtime, '/dist/runtime.prod.js', '/install.js'],
    streamed: [runtime, '/dist/runtime.global.js'],
  }
}
