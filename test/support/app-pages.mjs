// Chromium pages that run one app on Vue's production build, compiled by Vue or with `memo`.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { compileTemplate, parse } from 'vue/compiler-sfc'
import { launchChromium, serve } from './browser.mjs'
import { packageFolder } from './corpus.mjs'
import { unpackedPackage } from './npm-package.mjs'
import { projectPath } from './paths.mjs'

const ours = createRequire(import.meta.url)('../../dist/compiler-sfc.js')

const VUE = projectPath('node_modules/vue/dist/vue.runtime.min.js')

const LIBRARIES = {
  none: () => [VUE],
  'element-ui': () => [
    VUE,
    ...['lib/index.js', 'lib/theme-chalk/index.css'].map((file) =>
      join(packageFolder('element-ui'), file),
    ),
  ],
  vuetify: () => [
    VUE,
    ...['js', 'css'].map((type) =>
      join(unpackedPackage('libraries', 'vuetify@2.7.2'), `dist/vuetify.min.${type}`),
    ),
  ],
  'vue-3': () => [join(unpackedPackage('libraries', 'vue@3.5.48'), 'dist/vue.global.prod.js')],
}

/** The code of an object with `render` and `staticRenderFns`, as a bundler would make it. */
function functionsCode(source, memo, compilerOptions) {
  const options = { source, filename: 'App.vue', isProduction: true, prettify: false }
  const { code, errors } = memo
    ? ours.compileTemplate({ ...options, compilerOptions: { ...compilerOptions, memo } })
    : compileTemplate({ ...options, compilerOptions })
  if (errors.length) throw new Error(errors.join('\n'))
  return `(() => { 'use strict'; ${code}\nreturn { render, staticRenderFns } })()`
}

/** A script that gives element-ui's components the templates of their sources, under `memo`. */
export function elementUiUnderMemo() {
  const folder = packageFolder('element-ui')
  const entries = readdirSync(join(folder, 'packages'), { recursive: true })
    .filter((file) => file.endsWith('.vue'))
    .flatMap((file) => {
      const { template } = parse({ source: readFileSync(join(folder, 'packages', file), 'utf8') })
      if (!template || template.attrs.functional) return []
      const code = functionsCode(template.content, true, { preserveWhitespace: false })
      return `${JSON.stringify(`packages/${file}`)}: ${code}`
    })
  return `
    const RECOMPILED = { ${entries} }
    window.recompiled = new Set()
    Vue.mixin({ beforeCreate() {
      const { __file } = this.$options
      if (RECOMPILED[__file]) recompiled.add(Object.assign(this.$options, RECOMPILED[__file]).__file)
    } })`
}

/** A script that defines `mount()`. `app` has a `template` and a function that gives its options. */
export const appScript = (app, memo) => `
  const FUNCTIONS = ${functionsCode(app.template, memo)}
  window.mount = () => {
    const options = (${app.options})(${JSON.stringify(app.argument)})
    const place = document.body.appendChild(document.createElement('div'))
    return (window.vm = new Vue({ ...options, ...FUNCTIONS }).$mount(place))
  }`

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

/** Calls `use(open)`. `open(library, script, prepare)` resolves to a page, with its `problems`. */
export async function withAppPages(use) {
  const routes = {}
  const server = await serve(routes)
  const browser = await launchChromium()
  let count = 0

  async function open(library, script, prepare) {
    const folder = `/${count++}/`
    const tags = LIBRARIES[library]().map((file, i) => {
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
