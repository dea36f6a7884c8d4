import assert from 'node:assert/strict'
import { after, before, describe, test } from 'node:test'
import { parse } from 'acorn'
import { Project, tarball } from '../../support/project.mjs'
import { launchChromium } from '../../support/browser.mjs'
import { addElementUi, ELEMENT_UI_WEBPACK } from './element-ui.mjs'
import * as app from './fixture.mjs'
import { assertTypedSetupWorks, TYPED_SETUP } from './typed-setup.mjs'

const PAGE = '<div id="app"></div><script src="main.js"></script>'

let browser
before(async () => (browser = await launchChromium()))
after(() => browser.close())

const command = (settings, env) => ['node', ['build.cjs', JSON.stringify(settings)], { env }]
const build = (project, settings) => project.run(...command(settings, app.TRAP))
const attempt = (project, settings) => project.attempt(...command(settings, app.TRAP))
const open = (t, project) => app.openBuild(t, browser, project.path('dist'), PAGE)

function testEitherVue(project, { minimize, assertMoreWorks }) {
  before(() => project.install(tarball()))

  const variants = {
    'a development build': {},
    'a production build': { mode: 'production', optimization: { minimize } },
    'a build under thread-loader': { threads: true },
    'a build by Rspack': { bundler: '@rspack/core' },
    'a build by Rspack with inline match resources': {
      bundler: '@rspack/core',
      vueLoader: { experimentalInlineMatchResource: true },
      babel: ['@babel/preset-env'],
    },
    'a production build with memo': {
      mode: 'production',
      optimization: { minimize },
      ours: { memo: true },
    },
    'a build by Rspack with memo': { bundler: '@rspack/core', threads: true, ours: { memo: true } },
  }
  for (const [name, settings] of Object.entries(variants)) {
    test(`${name} runs, and maps exceptions to the template`, async (t) => {
      const { output } = await build(project, { ...settings, performance: false })
      assert.doesNotMatch(output, /warning/i)
      const page = await open(t, project)
      if (settings.ours?.memo) await app.assertReuses(page)
      await app.assertAppWorks(page)
      await assertMoreWorks?.(page)
      await app.assertExceptionsMap(page, project, { isMinified: settings.optimization?.minimize })
    })
  }

  test('a server build renders strings', async () => {
    const externals = { vue: 'vue', 'vue-server-renderer': 'vue-server-renderer' }
    await build(project, { target: 'node', entry: './server.js', externals })
    assert.match(project.read('dist/main.js'), /_ssrNode/)
    app.assertServerHtml((await project.run('node', ['dist/main.js'])).stdout)
  })

  test('an error and a tip show the file, the line and the code', async () => {
    project.write({ 'Broken.vue': app.BROKEN_COMPONENT, 'Doubtful.vue': app.DOUBTFUL_COMPONENT })
    const { status, output } = await attempt(project, { entry: ['./Broken.vue', './Doubtful.vue'] })
    assert.equal(status, 1)
    app.assertShowsError(output)
    assert.match(output, /Module Warning.*\nDoubtful\.vue:3:\d+: .*\[component-list-without-key\]/)
  })

  test("a compiler of the user's own is the one that runs", async () => {
    await project.run(...command({ entry: './Card.vue', ownCompiler: './own-compiler.cjs' }))
    assert.match(project.read('dist/main.js'), /_vm\._v\("Own"\)/)
  })

  test('a `compiler` option leaves memo on, or else the plugin warns', async () => {
    project.write({
      'deaf-compiler.cjs': `const own = require('./own-compiler.cjs')
        module.exports = { ...own, compile: (template) => own.compile(template) }`,
    })
    for (const [ownCompiler, isOn] of [
      ['vue-template-wasm', true],
      ['./own-compiler.cjs', true],
      ['./deaf-compiler.cjs', false],
    ]) {
      const settings = { entry: './Card.vue', ownCompiler, ours: { memo: true } }
      const { output } = await project.run(...command(settings))
      assert.equal(/_M\.p\(/.test(project.read('dist/main.js')), isOn, ownCompiler)
      assert.equal(/`memo` is off in this build/.test(output), !isOn, ownCompiler)
    }
  })

  test("without the plugin Vue's compiler runs, and its cached output is not reused", async () => {
    const settings = { entry: './App.vue', cache: { type: 'filesystem' } }
    const trapped = await attempt(project, { entry: './App.vue', withoutUs: true })
    assert.match(trapped.output, app.TRAPPED)
    await project.attempt(...command({ ...settings, withoutUs: true }))
    await build(project, settings)
    assert.match(project.read('dist/main.js'), /async \(\) => await/)
    assert.doesNotMatch(project.read('dist/main.js'), /function ?\(\$event\) ?{\s*async/)
  })
}

describe('webpack with Vue 2.7', () => {
  const project = app.appProject('webpack').write(TYPED_SETUP)
  testEitherVue(project, { minimize: true, assertMoreWorks: app.assertVue27PartsWork })

  test("vue-loader's options apply, and maps last through Babel", async (t) => {
    const vueLoader = {
      compilerOptions: { whitespace: 'condense' },
      experimentalInlineMatchResource: true,
    }
    await build(project, { vueLoader, babel: ['@babel/preset-env'] })
    const page = await open(t, project)
    assert.equal(await page.textContent('li'), ' Row ')
    await app.assertExceptionsMap(page, project)
  })

  for (const settings of [{}, { threads: true }, { bundler: '@rspack/core' }])
    test(`a typed <script setup> builds with ${JSON.stringify(settings)}`, async (t) => {
      const { output } = await build(project, {
        ...settings,
        typescript: true,
        entry: './vue-2.7/typed-setup.js',
      })
      assert.doesNotMatch(output, /warning/i)
      await assertTypedSetupWorks(await open(t, project))
    })

  test("Rspack's persistent cache follows `memo`, and this package", async (t) => {
    const [manifest, compiler] = ['package.json', 'dist/sfc.js'].map(
      (file) => `node_modules/vue-template-wasm/${file}`,
    )
    const originals = { [manifest]: project.read(manifest), [compiler]: project.read(compiler) }
    t.after(() => project.write(originals))
    const codeWith = async (ours) => {
      const experiments = { cache: { type: 'persistent' } }
      await build(project, { bundler: '@rspack/core', entry: './Card.vue', experiments, ours })
      return project.read('dist/main.js')
    }
    assert.doesNotMatch(await codeWith({}), /_M\.p\(/)
    assert.match(await codeWith({ memo: true }), /_M\.p\(/)
    assert.doesNotMatch(await codeWith({}), /_M\.p\(/)
    project.write({
      [manifest]: originals[manifest].replace(/"version": "/, '$&1'),
      [compiler]: originals[compiler].replace('render._withStripped', 'render._nextRelease'),
    })
    assert.match(await codeWith({}), /_nextRelease/)
  })

  test('Rsbuild builds the app, and maps exceptions to the template', async (t) => {
    await project.run('node_modules/.bin/rsbuild', ['build'], { env: app.TRAP })
    const page = await app.openBuild(t, browser, project.path('dist'))
    await app.assertAppWorks(page)
    await app.assertVue27PartsWork(page)
    await app.assertExceptionsMap(page, project)
  })

  test('a component need not be on the disk, or be the same there', async () => {
    project.write({ 'Page.made.vue': '<x-row v-for="row in rows" />' })
    const virtual = { 'Virtual.vue': app.DOUBTFUL_COMPONENT }
    for (const threads of [false, true]) {
      const entry = ['./Page.made.vue', ...(threads ? [] : ['./Virtual.vue'])]
      const { output } = await build(project, { entry, virtual, threads })
      assert.match(output, /\nPage\.made\.vue:\d+:\d+: .*\[component-list-without-key\]/)
      if (threads) continue
      assert.match(output, /\nPage\.made\.vue:3:\d+: /)
      assert.match(output, /\nVirtual\.vue:3:\d+: .*\[component-list-without-key\]/)
      const { sourcesContent } = JSON.parse(project.read('dist/main.js.map'))
      assert.ok(sourcesContent.includes(app.DOUBTFUL_COMPONENT))
    }
  })

  for (const bundler of ['webpack', '@rspack/core']) {
    test(`with nothing to take over in ${bundler}, the plugin warns`, async () => {
      const { output } = await build(project, {
        bundler,
        entry: './mount.js',
        withoutVueLoader: true,
      })
      assert.match(output, /vue-template-wasm compiles no templates in this build/)
    })
  }

  test('element-ui builds to the same bundle with and without the plugin', async () => {
    assert.ok(addElementUi(project).length > 100)
    const settings = { ...ELEMENT_UI_WEBPACK, babel: ['@vue/babel-preset-jsx'] }
    // webpack names each module's loaders in a comment.
    const bundle = () =>
      project.read('dist/main.js').replace(/^(;\/\/ |\/\/ EXTERNAL MODULE: ).*!/gm, '$1')
    await project.run(...command({ ...settings, withoutUs: true }))
    const theirs = bundle()
    await build(project, settings)
    assert.ok(theirs.match(/function render\(\)/g).length > 80)
    assert.equal(bundle(), theirs)
  })
})

describe('webpack with Vue 2.6', () => {
  const project = app.appProject('webpack', 'webpack-vue-2.6')
  // This webpack's minifier breaks Vue 2.6's own `_init`, with or without the plugin.
  testEitherVue(project, { minimize: false })

  for (const [bundler, threads] of [
    ['webpack', true],
    ['@rspack/core', false],
  ]) {
    test(`${bundler} gives templates the project's JavaScript rules, or Bublé`, async (t) => {
      project.write({
        'node_modules/library/Library.vue': app.LIBRARY_COMPONENT,
        'with-library.js':
          project.read('main.js').replace('mount(App', 'mount(App, Library') +
          "import Library from 'library/Library.vue'\n",
      })
      const settings = { bundler, threads, target: ['web', 'es5'], babel: ['@babel/preset-env'] }
      await build(project, { ...settings, entry: './with-library.js' })
      parse(project.read('dist/main.js'), { ecmaVersion: 5 })
      const page = await open(t, project)
      await app.assertAppWorks(page)
      const library = 'node_modules/library/Library.vue'
      await app.assertMapsTo(page, '#library', project, library, 'nothing.inLibrary(n)')
    })
  }

  test("compileTemplate runs a compiler of the user's own without vue/compiler-sfc", async () => {
    const script = `console.log(require('vue-template-wasm/compiler-sfc').compileTemplate({
      source: '<p>Fallback</p>', filename: 'a.vue', compiler: require('./own-compiler.cjs') }).code)`
    assert.match((await project.run('node', ['-e', script])).stdout, /_vm\._v\("Own"\)/)
  })

  test("the code is for the option's Vue, or the older of the context's and the component's", async () => {
    const fallback = async (settings) => {
      await build(project, { entry: project.path('Card.vue'), ...settings })
      return /_vm\._t\("default", ?(\[|function)/.exec(project.read('dist/main.js'))[1]
    }
    // vue-loader itself needs `vue-template-compiler` to resolve from the context.
    const compiler = JSON.stringify(project.path('node_modules/vue-template-compiler'))
    const contextWith = (version) => ({
      context: new Project().write({
        'node_modules/vue-template-compiler/index.js': `module.exports = require(${compiler})`,
        ...(version && { 'node_modules/vue/package.json': JSON.stringify({ version }) }),
      }).folder,
      resolveLoader: { modules: [project.path('node_modules')] },
    })
    assert.equal(await fallback({ ours: { vueVersion: '2.6.10' } }), '[')
    assert.equal(await fallback(contextWith('2.6.10')), '[')
    assert.equal(await fallback(contextWith('3.5.0')), 'function')
    assert.equal(await fallback(contextWith()), 'function')
    project.write({
      'older/Card.vue': project.read('Card.vue'),
      'older/node_modules/vue/package.json': '{ "version": "2.6.10" }',
    })
    assert.equal(await fallback({ entry: './older/Card.vue' }), '[')
  })
})
