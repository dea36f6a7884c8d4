// Pages that run one app on Vue's production build, compiled by Vue or with `memo`.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { compileTemplate } from 'vue/compiler-sfc'
import { launchChromium, serve } from './browser.mjs'
import { packageFolder } from './corpus.mjs'
import { unpackedPackage } from './npm-package.mjs'
import { projectPath } from './paths.mjs'

const ours = createRequire(import.meta.url)('../../dist/compiler-sfc.js')

const filesOf = (spec, ...files) =>
  files.map((file) => join(unpackedPackage('libraries', spec), file))

const PORTAL_VUE = ['portal-vue@2.1.7', 'dist/portal-vue.umd.min.js']

const LIBRARIES = {
  none: () => [],
  'element-ui': () =>
    ['lib/index.js', 'lib/theme-chalk/index.css'].map((file) =>
      join(packageFolder('element-ui'), file),
    ),
  vuetify: () => filesOf('vuetify@2.7.2', 'dist/vuetify.min.js', 'dist/vuetify.min.css'),
  'view-design': () => filesOf('view-design@4.7.0', 'dist/iview.min.js', 'dist/styles/iview.css'),
  'ant-design-vue': () => [
    ...filesOf('moment@2.30.1', 'min/moment.min.js'),
    ...filesOf('ant-design-vue@1.7.8', 'dist/antd.min.js', 'dist/antd.min.css'),
  ],
  vant: () => filesOf('vant@2.13.9', 'lib/vant.min.js', 'lib/index.css'),
  'bootstrap-vue': () => [
    ...filesOf('bootstrap@4.6.2', 'dist/css/bootstrap.min.css'),
    ...filesOf(...PORTAL_VUE),
    ...filesOf('bootstrap-vue@2.23.1', 'dist/bootstrap-vue.min.js', 'dist/bootstrap-vue.min.css'),
  ],
  'portal-vue': () => filesOf(...PORTAL_VUE),
}

const VUES = {
  2.6: () => [projectPath('node_modules/vue-2.6/dist/vue.runtime.min.js')],
  2.7: () => [projectPath('node_modules/vue/dist/vue.runtime.min.js')],
  3: () => filesOf('vue@3.5.48', 'dist/vue.global.prod.js'),
}

/** The code of an object with `render` and `staticRenderFns`, as a bundler would make it. */
export function functionsCode(source, memo, compilerOptions) {
  const options = { source, filename: 'App.vue', isProduction: true, prettify: false }
  const { code, errors } = memo
    ? ours.compileTemplate({ ...options, compilerOptions: { ...compilerOptions, memo } })
    : compileTemplate({ ...options, compilerOptions })
  if (errors.length) throw new Error(errors.join('\n'))
  return `(() => { 'use strict'; ${code}\nreturn { render, staticRenderFns } })()`
}

/**
 * A script that defines `mount()`. `app` has a `template`, a function that gives its `options`, and
 * perhaps `components`, each with a `template` and `props`.
 */
export function appScript(app, memo) {
  const components = Object.entries(app.components ?? {}).map(
    ([name, { template, ...options }]) =>
      `Vue.component('${name}', { ...${JSON.stringify(options)}, ...${functionsCode(template, memo)} })`,
  )
  return `${components.join('\n')}
  const FUNCTIONS = ${functionsCode(app.template, memo)}
  window.mount = () => {
    const place = document.body.appendChild(document.createElement('div'))
    return (window.vm = new Vue({ ...(${app.options})(), ...FUNCTIONS }).$mount(place))
  }`
}

/** The bytes of a page's heap that are still in use. */
export async function usedHeap(page) {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  return (await session.send('Runtime.getHeapUsage')).usedSize
}

// Isolation gives `performance.now()` its full precision.
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
}

/**
 * Calls `use(open)`. `open(library, script, { vue, prepare })` resolves to a page, with its
 * `problems`. `prepare` gets the page before it loads.
 */
export async function withAppPages(use, launch = launchChromium) {
  const routes = {}
  const server = await serve(routes)
  const browser = await launch()
  let count = 0

  async function open(library, script, { vue = 2.7, prepare } = {}) {
    const folder = `/${count++}/`
    const tags = [...VUES[vue](), ...LIBRARIES[library]()].map((file, i) => {
      const path = `${folder}${i}${file.slice(file.lastIndexOf('.'))}`
      routes[path] = { file }
      return path.endsWith('.css')
        ? `<link rel="stylesheet" href="${path}">`
        : `<script src="${path}"></script>`
    })
    routes[`${folder}app.js`] = script
    const body = `<!doctype html>${tags.join('')}<body><script src="app.js"></script>`
    routes[folder] = { body, headers: ISOLATED }
    const page = await browser.newPage()
    const problems = []
    page.on('pageerror', (error) => problems.push(error.stack))
    page.on('console', (line) => /^\w*Error/.test(line.text()) && problems.push(line.text()))
    await prepare?.(page)
    await page.goto(server.url + folder)
    return Object.assign(page, { problems })
  }

  return use(open).finally(() => Promise.all([browser.close(), server.close()]))
}
