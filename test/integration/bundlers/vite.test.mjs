import assert from 'node:assert/strict'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { after, before, describe, test } from 'node:test'
import { tarball, userEnvironment } from '../../support/project.mjs'
import { launchChromium } from '../../support/browser.mjs'
import { addElementUi, hasNoJsx } from './element-ui.mjs'
import * as app from './fixture.mjs'
import { assertTypedSetupWorks, TYPED_SETUP } from './typed-setup.mjs'

const VITE = 'node_modules/.bin/vite'
const project = app.appProject('vite')
const build = (...args) => project.run(VITE, ['build', ...args], { env: app.TRAP })
const attempt = (...args) => project.attempt(VITE, ['build', ...args], { env: app.TRAP })

let browser
before(async () => {
  project.write({ 'Broken.vue': app.BROKEN_COMPONENT, 'Doubtful.vue': app.DOUBTFUL_COMPONENT })
  const typedPage = project.read('index.html').replace('main.js', 'vue-2.7/typed-setup.js')
  project.write({ ...TYPED_SETUP, 'typed-setup.html': typedPage })
  await project.install(tarball())
  browser = await launchChromium()
})
after(() => browser.close())

async function assertWorks(page) {
  await app.assertAppWorks(page)
  await app.assertVue27PartsWork(page)
}

async function assertExceptionsMap(page) {
  await app.assertMapsTo(page, '#typed a', project, 'vue-2.7/Typed.vue', 'nothing.inTyped()')
  await app.assertExceptionsMap(page, project)
}

/** Vite's watcher drops a change that comes close after another, so this saves until it shows. */
async function saveUntilShown(page, files, selector) {
  project.write(files)
  const again = setInterval(() => project.write(files), 3000)
  await page.waitForSelector(selector, { state: 'attached' }).finally(() => clearInterval(again))
}

describe('the dev server', () => {
  let server, url
  before(async () => {
    const options = { cwd: project.folder, env: userEnvironment(app.TRAP), execArgv: [] }
    server = fork(project.path('serve.mjs'), options)
    url = (await Promise.race([once(server, 'message'), once(server, 'exit')]))[0]
  })
  after(() => server.connected && server.disconnect())

  test('serves the app, and maps exceptions to templates and scripts', async () => {
    const page = await app.openPage(browser, url)
    await assertWorks(page)
    // Vue maps a script by whole lines.
    const statement = "      throw new Error('inScript')"
    await app.assertMapsTo(page, '#typed button', project, 'vue-2.7/Typed.vue', statement)
    await assertExceptionsMap(page)
    await page.close()
  })

  test('serves a typed <script setup>, and hands over an import that its template starts to use', async (t) => {
    const file = 'vue-2.7/TypedSetup.vue'
    const source = project.read(file)
    t.after(() => project.write({ [file]: source }))
    const page = await app.openPage(browser, `${url}typed-setup.html`)
    await assertTypedSetupWorks(page)
    const edited = { [file]: source.replace('>Add<', '>{{ later satisfies string }}<') }
    await saveUntilShown(page, edited, 'button:text("Later")')
    await page.close()
  })

  test('reloads a template and keeps the state, after showing an error in it', async (t) => {
    const source = project.read('App.vue')
    t.after(() => project.write({ 'App.vue': source }))
    const page = await app.openPage(browser, url)
    await page.fill('input', 'Grace')
    const edited = { 'App.vue': source.replace('Hello,', 'Welcome,') }
    await saveUntilShown(page, edited, 'h1:text("Welcome, Grace")')
    const broken = { 'App.vue': source.replace('{{ name }}', '{{ name +* 1 }}') }
    await saveUntilShown(page, broken, 'vite-error-overlay')
    const overlay = page.locator('vite-error-overlay')
    assert.match(await overlay.locator('.file').textContent(), /App\.vue:19:\d+$/)
    assert.match(await overlay.locator('.frame').textContent(), /19 \| +<h1>Hello.*\n +\| +\^/)
    await page.close()
  })
})

describe('with memo', () => {
  const config = ['--config', 'memo.config.mjs']
  before(() => {
    const text = project.read('vite.config.mjs').replace('vue()', 'vue({ memo: true })')
    project.write({ 'memo.config.mjs': text })
  })

  test('the dev server reuses vnodes, and reloads a template', async (t) => {
    const options = { cwd: project.folder, env: userEnvironment(app.TRAP), execArgv: [] }
    const server = fork(project.path('serve.mjs'), ['memo.config.mjs'], options)
    t.after(() => server.connected && server.disconnect())
    const [url] = await Promise.race([once(server, 'message'), once(server, 'exit')])
    const page = await app.openPage(browser, url)
    await app.assertReuses(page)
    await assertWorks(page)
    const source = project.read('App.vue')
    t.after(() => project.write({ 'App.vue': source }))
    const edited = { 'App.vue': source.replace('Hello,', 'Welcome,') }
    await saveUntilShown(page, edited, 'h1:text("Welcome, Grace")')
    await app.assertReuses(page)
    await page.close()
  })

  test('a production build reuses vnodes, and maps exceptions to the template', async (t) => {
    await build('--sourcemap', ...config)
    const page = await app.openBuild(t, browser, project.path('dist'))
    await app.assertReuses(page)
    await assertWorks(page)
    await assertExceptionsMap(page)
  })

  test('a server build renders strings', async () => {
    await build('--ssr', 'server.js', ...config)
    assert.doesNotMatch(project.read('dist/server.mjs'), /_memo/)
    app.assertServerHtml((await project.run('node', ['dist/server.mjs'])).stdout)
  })
})

test('a production build runs', async (t) => {
  await build()
  await assertWorks(await app.openBuild(t, browser, project.path('dist')))
})

test('a typed <script setup> builds', async (t) => {
  const config = project.read('vite.config.mjs')
  const input = "rollupOptions: { input: 'typed-setup.html' }, assetsInlineLimit"
  project.write({ 'typed.mjs': config.replace('assetsInlineLimit', input) })
  await build('-c', 'typed.mjs')
  const html = project.read('dist/typed-setup.html')
  await assertTypedSetupWorks(await app.openBuild(t, browser, project.path('dist'), html))
})

test("a monorepo's package gets code for its own Vue if that is older", async () => {
  for (const [folder, version, fallback] of [
    ['older', '2.6.10', '['],
    ['node_modules/older', '2.6.10', 'function'],
  ]) {
    project.write({
      [`${folder}/Card.vue`]: project.read('Card.vue'),
      [`${folder}/node_modules/vue/package.json`]: JSON.stringify({ version }),
    })
    await build('--ssr', `${folder}/Card.vue`)
    assert.equal(/_t\("default", (\[|function)/.exec(project.read('dist/Card.mjs'))[1], fallback)
  }
})

test('a production build with maps runs, and maps exceptions to the template', async (t) => {
  await build('--sourcemap')
  const page = await app.openBuild(t, browser, project.path('dist'))
  await assertWorks(page)
  await assertExceptionsMap(page)
})

test('a server build renders strings, from a CommonJS config too', async () => {
  project.write({ 'commonjs.config.js': project.read('vite.config.mjs') })
  await build('--ssr', 'server.js', '--config', 'commonjs.config.js')
  assert.match(project.read('dist/server.mjs'), /_ssrNode/)
  app.assertServerHtml((await project.run('node', ['dist/server.mjs'])).stdout)
})

test('an error stops the build, and shows the file, the line and the code', async () => {
  const { status, output } = await attempt('--ssr', 'Broken.vue')
  assert.equal(status, 1)
  app.assertShowsError(output)
})

test('a tip is a warning with its place', async () => {
  const { output } = await build('--ssr', 'Doubtful.vue')
  assert.match(output, /Doubtful\.vue:3:\d+: .*\[component-list-without-key\]/)
})

test("without the changed import, Vue's compiler runs", async () => {
  const config = project.read('vite.config.mjs')
  project.write({ 'plain.mjs': config.replace('vue-template-wasm/vite', '@vitejs/plugin-vue2') })
  assert.match((await attempt('--config', 'plain.mjs')).output, app.TRAPPED)
})

test('require gives the function, with what @vitejs/plugin-vue2 exports', async () => {
  const script = `for (const name of ['vue-template-wasm/vite', '@vitejs/plugin-vue2']) {
    const vue = require(name)
    console.log(vue().name, vue.default === vue, Object.keys(vue).sort(), vue.parseVueRequest('a?vue'))
    import(name).then((all) => console.error(Object.keys(all).join()))
  }`
  const { stdout, stderr } = await project.run('node', ['-e', script])
  assert.equal(stdout.slice(0, stdout.length / 2), stdout.slice(stdout.length / 2))
  assert.equal(stderr.match(/^default,parseVueRequest$/gm).length, 2)
})

test('a component need not be on the disk', async () => {
  const source = '<template lang="pug">\ndiv\n  x-row(v-for="row in rows")\n</template>\n'
  const virtual = `{
    resolveId: (id) => (id.endsWith('Virtual.vue') ? '/Virtual.vue' : null),
    load: (id) => (id === '/Virtual.vue' ? ${JSON.stringify(source)} : null),
  }`
  project.write({
    'virtual.mjs': project.read('vite.config.mjs').replace('[vue()]', `[${virtual}, vue()]`),
    'virtual.js': "export { default } from 'Virtual.vue'",
  })
  const { output } = await build('--ssr', 'virtual.js', '--sourcemap', '--config', 'virtual.mjs')
  assert.match(output, /Virtual\.vue:1:\d+: .*\[component-list-without-key\]/)
})

test('in a monorepo with Vue 3 at the top, the Vue of the root is used', async (t) => {
  const [top, inner] = [project.path('node_modules/vue'), project.path('inner/node_modules/vue')]
  project.write({
    'inner/Pug.vue': project.read('vue-2.7/Pug.vue'),
    'inner/node_modules/.keep': '',
  })
  fs.renameSync(top, inner)
  t.after(() => (fs.rmSync(top, { recursive: true }), fs.renameSync(inner, top)))
  project.write({
    'node_modules/vue/package.json': '{ "name": "vue", "version": "3.5.0" }',
    'node_modules/vue/compiler-sfc.js': "throw new Error('Vue 3 was loaded')",
  })
  await build('inner', '--ssr', 'Pug.vue', '--config', 'vite.config.mjs')
  assert.match(project.read('inner/dist/Pug.mjs'), /From pug/)
})

test("a compiler of the user's own runs, and its assets are imported", async () => {
  const compile = `(text) => usual.compile(text.replace('Fallback', '<img :src="require(\\'./dot.svg\\')">'))`
  const options = `{ template: { compiler: { compile: ${compile} } } }`
  const config = project.read('vite.config.mjs').replace('vue()', `vue(${options})`)
  project.write({ 'own.mjs': `import usual from 'vue-template-wasm'\n${config}` })
  await project.run(VITE, ['build', '--ssr', 'Card.vue', '--config', 'own.mjs'])
  assert.match(project.read('dist/Card.mjs'), /"\/assets\/dot-[\w-]+\.svg"/)
})

test('a `compiler` option that ignores memo gets a warning', async () => {
  for (const [compile, isOn] of [
    ['(...given) => usual.compile(...given)', true],
    ['(text) => usual.compile(text)', false],
  ]) {
    const options = `{ memo: true, template: { compiler: { compile: ${compile} } } }`
    const config = project.read('vite.config.mjs').replace('vue()', `vue(${options})`)
    project.write({ 'deaf.mjs': `import usual from 'vue-template-wasm'\n${config}` })
    const { output } = await project.run(VITE, ['build', '--ssr', 'Card.vue', '-c', 'deaf.mjs'])
    assert.equal(/`memo` is off in this build/.test(output), !isOn)
  }
})

test('behind another plugin for Vue 2, ours warns', async () => {
  const config = project.read('vite.config.mjs').replace('[vue()]', '[theirs(), vue()]')
  project.write({ 'both.mjs': `import theirs from '@vitejs/plugin-vue2'\n${config}` })
  const { output } = await attempt('--ssr', 'mount.js', '--config', 'both.mjs')
  assert.match(output, /one of them comes first and gets the templates/)
})

test('element-ui builds to the same bundle with and without us', async () => {
  assert.ok(addElementUi(project, hasNoJsx).length > 80)
  await project.run(VITE, ['build', '-c', 'library.config.mjs'], { env: { WITHOUT_US: '1' } })
  const theirs = project.read('dist/main.js')
  await build('-c', 'library.config.mjs')
  assert.ok(theirs.match(/function render\d*\(/g).length > 80)
  assert.equal(project.read('dist/main.js'), theirs)
})
