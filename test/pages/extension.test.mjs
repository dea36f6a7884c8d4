// A Manifest V3 extension, unpacked, in Chromium.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { compile } from '../../dist/index.js'
import { launchChromiumWithExtension, serve } from '../support/browser.mjs'
import { projectPath } from '../support/paths.mjs'

const popup = (...scripts) =>
  `<p id="app" @click="n += 10">{{ n + 1 }}</p>${scripts.map((src) => `<script src="${src}"></script>`).join('')}`

const contentScript = (path, ...js) => ({
  matches: [`http://127.0.0.1/${path}*`],
  js: ['vue.runtime.min.js', ...js],
})

const FILES = {
  'manifest.json': JSON.stringify({
    manifest_version: 3,
    name: 'Counter',
    version: '1',
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'" },
    content_scripts: [
      contentScript('csp', 'runtime.csp.js', 'start.js'),
      contentScript('sync', 'runtime.sync.js'),
      contentScript('built', 'built.js'),
      contentScript('framed', 'frame.js'),
    ],
    web_accessible_resources: [{ resources: ['script.html'], matches: ['http://127.0.0.1/*'] }],
  }),
  'built.js': `new Vue({ el: '#app', data: { n: 41 },
    render() { ${compile('<p>{{ n + 1 }}</p>', { stripWith: true }).render} } })`,
  'frame.js': `document.body.append(Object.assign(document.createElement('iframe'),
    { src: chrome.runtime.getURL('script.html') }))`,
  'start.js': "new Vue({ el: '#app', data: { n: 41 } })",
  'module.js': `import { install } from './runtime.csp.mjs'
    install(Vue).then(() => import('./start.js'))`,
  'script.html': popup('vue.runtime.min.js', 'runtime.csp.js', 'start.js'),
  'module.html': `${popup('vue.runtime.min.js')}<script type="module" src="module.js"></script>`,
  'full.html': popup('vue.min.js', 'start.js'),
  'sync.html': popup('vue.runtime.min.js', 'runtime.sync.js'),
}
const COPIES = {
  dist: ['runtime.csp.js', 'runtime.csp.mjs', 'runtime.sync.js'],
  'node_modules/vue/dist': ['vue.min.js', 'vue.runtime.min.js'],
}

const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'vtw-extension-')))
// Chromium names an unpacked extension after its folder, in the digits a to p.
const id = createHash('sha256')
  .update(folder)
  .digest('hex')
  .slice(0, 32)
  .replace(/./g, (digit) => (parseInt(digit, 16) + 10).toString(36))
let context, host

before(async () => {
  for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(join(folder, name), text)
  for (const [from, names] of Object.entries(COPIES))
    for (const name of names) fs.copyFileSync(projectPath(from, name), join(folder, name))
  context = await launchChromiumWithExtension(folder)
  const page = ({ url }) => ({
    body: `<link rel="icon" href="data:,">${popup()}`,
    headers: url.endsWith('?strict') && { 'content-security-policy': "script-src 'self'" },
  })
  host = await serve({ '/csp': page, '/sync': page, '/built': page, '/framed': page })
})

after(async () => {
  await context?.close()
  await host?.close()
  fs.rmSync(folder, { recursive: true })
})

async function open(name) {
  const page = await context.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.goto(name[0] === '/' ? host.url + name : `chrome-extension://${id}/${name}`)
  return { page, errors }
}

for (const name of ['script.html', 'module.html'])
  test(`${name} renders and responds`, async () => {
    const { page, errors } = await open(name)
    await page.getByText('42').click()
    await page.getByText('52').waitFor()
    assert.deepEqual(errors, [])
  })

test("Vue's full build renders nothing there", async () => {
  const { page } = await open('full.html')
  assert.equal(await page.locator('#app').count(), 0)
})

test('runtime.sync.js names the file that works', async () => {
  assert.match((await open('sync.html')).errors.join(), /runtime\.csp\.js/)
})

test('a content script compiles where its host page allows WebAssembly', async () => {
  await (await open('/csp')).page.getByText('42').waitFor()
})

test('elsewhere it is told what works, and that does', async () => {
  for (const path of ['/csp?strict', '/sync']) {
    const { page, errors } = await open(path)
    if (!errors.length) await page.waitForEvent('pageerror')
    assert.match(errors.join(), /Compile its templates when you build, or .* <iframe>/)
    assert.doesNotMatch(errors.join(), /Add '/)
  }
  await (await open('/built?strict')).page.getByText('42').waitFor()
  await (await open('/framed?strict')).page.frameLocator('iframe').getByText('42').waitFor()
})
