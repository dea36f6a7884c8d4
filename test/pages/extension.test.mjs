// A Manifest V3 extension, unpacked, in Chromium.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { launchChromiumWithExtension } from '../support/browser.mjs'
import { projectPath } from '../support/paths.mjs'

const popup = (...scripts) =>
  `<p id="app" @click="n += 10">{{ n + 1 }}</p>${scripts.map((src) => `<script src="${src}"></script>`).join('')}`

const FILES = {
  'manifest.json': JSON.stringify({
    manifest_version: 3,
    name: 'Counter',
    version: '1',
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'" },
  }),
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
let context

before(async () => {
  for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(join(folder, name), text)
  for (const [from, names] of Object.entries(COPIES))
    for (const name of names) fs.copyFileSync(projectPath(from, name), join(folder, name))
  context = await launchChromiumWithExtension(folder)
})

after(async () => {
  await context?.close()
  fs.rmSync(folder, { recursive: true })
})

async function open(name) {
  const page = await context.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.goto(`chrome-extension://${id}/${name}`)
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
