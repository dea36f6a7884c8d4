// The packed package in a project with no bundler configuration at all.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { after, before, test } from 'node:test'
import esbuild from 'esbuild'
import { Project, tarball } from '../../support/project.mjs'
import { launchChromium, serve } from '../../support/browser.mjs'
import { projectPath } from '../../support/paths.mjs'

const project = new Project().write({
  'index.html': '<p>{{ 6 * 7 }}</p><script type="module" src="/src/index.js"></script>',
  'src/index.js': `import Vue from 'vue'
    import { install } from 'vue-template-wasm/runtime'
    if (Vue.compile) throw new Error('This is the full build')
    window.mounted = install(Vue).then(() => new Vue({ el: 'p' }).$el.textContent)`,
  'typed.ts': `import Vue from 'vue'
    import { createLoader, type Load } from 'vue-template-wasm/loader'
    export const load: Promise<Load> = createLoader(Vue, { languages: { md: (text, { url }) => text + url } })
    import * as csp from 'vue-template-wasm/runtime/csp'
    import { install, type InstallOptions } from 'vue-template-wasm/runtime'
    const options: InstallOptions = { nonce: 'a', wasm: new URL('a', location.href) }
    export const done: Promise<void> = install(Vue, options)
    export const same: typeof install = csp.install
    // @ts-expect-error
    install(Vue, { nonce: 1 })`,
})
let browser

before(async () => {
  const packages = [tarball(), 'vue@2.7.16', 'webpack@5.114.2']
  ;[browser] = await Promise.all([
    launchChromium(),
    project.install('--ignore-scripts', ...packages),
  ])
})
after(() => browser?.close())

const tool = (name, ...args) => project.run(projectPath('node_modules/.bin', name), args)

async function assertMounts(url) {
  const page = await browser.newPage()
  await page.goto(url)
  assert.equal(await page.evaluate('mounted'), '42')
}

/** Returns the paths that the page asked for. */
async function assertBuildMounts(t, folder) {
  if (!project.has(`${folder}/index.html`))
    project.write({ [`${folder}/index.html`]: '<p>{{ 6 * 7 }}</p><script src="main.js"></script>' })
  const server = await serve({ '/': { folder: project.path(folder) } })
  t.after(server.close)
  await assertMounts(server.url)
  return server.requests.join()
}

test('vite build emits the wasm', async (t) => {
  await tool('vite', 'build', '--outDir', 'by-vite')
  assert.match(await assertBuildMounts(t, 'by-vite'), /runtime\.prod.*\.wasm/)
})

test("Vite's development server", async (t) => {
  const { createServer } = await import('vite')
  const server = { host: '127.0.0.1', port: 0 }
  const vite = await createServer({ root: project.folder, logLevel: 'error', server })
  t.after(() => vite.close())
  await assertMounts((await vite.listen()).resolvedUrls.local[0])
})

test('webpack emits the wasm', async (t) => {
  const script = `require('webpack')({ mode: 'production', optimization: { minimize: false } },
    (error, stats) => console.log(error ?? stats.toString('errors-only')))`
  assert.equal((await project.run('node', ['-e', script])).stdout.trim(), '')
  assert.match(await assertBuildMounts(t, 'dist'), /\.wasm/)
  assert.match(project.read('dist/main.js'), /runtime\.prod\.mjs/)
})

test('esbuild, which copies no files, gets the wasm inside the module', async (t) => {
  const entryPoints = [project.path('src/index.js')]
  await esbuild.build({ entryPoints, bundle: true, outfile: project.path('by-esbuild/main.js') })
  assert.doesNotMatch(await assertBuildMounts(t, 'by-esbuild'), /\.wasm/)
})

test('the csp entry bundles too', async (t) => {
  project.write({ 'src/csp.js': project.read('src/index.js').replace('/runtime', '/runtime/csp') })
  const entryPoints = [project.path('src/csp.js')]
  await esbuild.build({ entryPoints, bundle: true, outfile: project.path('no-eval/main.js') })
  assert.doesNotMatch(project.read('no-eval/main.js'), /\b(Function|eval)\(/)
  await assertBuildMounts(t, 'no-eval')
})

test('the loader bundles, and its imports are left to the browser', async (t) => {
  project.write({
    'loader/index.html': '<script type="module" src="/main.js"></script>',
    'loader/main.js': `import * as vue from 'vue'
      import { createLoader } from 'vue-template-wasm/loader'
      const getFile = () => \`<template><p>{{ n * 7 }}</p></template>
        <script>import { ref } from 'vue'; export default { setup: () => ({ n: ref(6) }) }</script>\`
      window.mounted = createLoader(vue.default, { getFile, modules: { vue } })
        .then((load) => load('./App.vue'))
        .then((App) => new vue.default(App.default).$mount().$el.textContent)`,
  })
  assert.doesNotMatch((await tool('vite', 'build', 'loader')).output, /warn|dynamic import/i)
  await assertBuildMounts(t, 'loader/dist')
  const script = `require('webpack')({ mode: 'development', entry: './loader/main.js',
    output: { path: require('path').resolve('loader-by-webpack') } },
    (error, stats) => console.log(error ?? stats.toString('errors-warnings')))`
  assert.match((await project.run('node', ['-e', script])).stdout, /^webpack compiled successfully/)
  await assertBuildMounts(t, 'loader-by-webpack')
})

test("what webpack 4 finds is in its syntax, and imports nothing of Node's", async () => {
  const { parse } = await import('acorn')
  for (const [entry, file] of [
    ['runtime', 'dist/runtime.js'],
    ['runtime/csp', 'dist/runtime.csp.common.js'],
  ]) {
    const code = fs.readFileSync(projectPath(file), 'utf8')
    const tokens = []
    parse(code, { ecmaVersion: 2018, onToken: tokens })
    assert.ok(!tokens.some(({ type, value }) => type.label === 'name' && value === 'require'))
    assert.ok(project.read(`node_modules/vue-template-wasm/${entry}.js`).includes(file))
  }
})

test("the types take Vue's own", () =>
  tool(
    'tsc',
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'preserve',
    '--target',
    'es2020',
    'typed.ts',
  ))
