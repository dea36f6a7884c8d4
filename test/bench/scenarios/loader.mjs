// Loading 50 components of the corpus in a new page, beside vue2-sfc-loader.
/* global Vue, VueTemplateWasm */
import fs from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync } from 'node:zlib'
import { parse } from 'acorn'
import { parseComponent } from 'vue/compiler-sfc'
import { downloadSize } from '../../pages/size.mjs'
import { loadVueFiles } from '../../support/corpus.mjs'
import { unpackedPackage } from '../../support/npm-package.mjs'
import { interleave, mean, settle } from '../measure.mjs'
import { throttle, withPages } from '../runtime-pages.mjs'

const COUNT = 50
const THEIRS = join(
  unpackedPackage('libraries', 'vue3-sfc-loader@0.9.5'),
  'dist/vue2-sfc-loader.js.br',
)

/** Whether it has a template and a script, and needs no other file and no language. */
function standsAlone({ source }) {
  const { template, script, scriptSetup, styles } = parseComponent(source)
  if (!template || !script || scriptSetup) return false
  if ([template, script, ...styles].some(({ lang, src }) => lang || src)) return false
  try {
    parse(script.content, { ecmaVersion: 2020, sourceType: 'module' })
  } catch {
    return false
  }
  return !/\b(import|require)\b|process\.|src="[.@~]|url\(/.test(source)
}

/** Evenly spread over the corpus. */
function chooseComponents() {
  const all = [
    ...new Set(
      loadVueFiles()
        .filter(standsAlone)
        .map(({ source }) => source),
    ),
  ]
  return Array.from({ length: COUNT }, (_, i) => all[Math.floor((i * all.length) / COUNT)])
}

const SIDES = {
  async ours(urls) {
    const load = await VueTemplateWasm.createLoader(Vue, { getFile: window.getFile })
    return Promise.all(urls.map(async (url) => (await load(url)).default))
  },
  async reference(urls) {
    const options = {
      moduleCache: { vue: Vue },
      getFile: window.getFile ?? (async (url) => (await fetch(url)).text()),
      addStyle: (textContent) =>
        document.head.append(Object.assign(document.createElement('style'), { textContent })),
    }
    return Promise.all(urls.map((url) => window['vue2-sfc-loader'].loadModule(url, options)))
  },
}
const SCRIPTS = { ours: '/loader.js', reference: '/theirs.js' }

/** Resolves to the time at which all are loaded. */
async function loadAll(load, urls) {
  const components = await load(urls)
  const end = performance.now()
  if (!components.every(({ render }) => render))
    throw new Error('A component has no render function')
  return end
}

export default function () {
  const sources = chooseComponents()
  const files = Object.fromEntries(
    sources.map((source, i) => [`/${i}.vue`, brotliCompressSync(source)]),
  )
  const call = (side) =>
    `(${loadAll})(({ ${SIDES[side]} }).${side}, ${JSON.stringify(Object.keys(files))})`
  const vue = '<script src="/vue.runtime.min.js"></script>'

  return withPages(
    async (open) => {
      // The script has been downloaded, and nothing of it has run.
      const fromStart = (isInMemory) => (side) => () =>
        open(vue, async (page) => {
          await page.evaluate(
            async (url) => void (window.text = await (await fetch(url)).text()),
            SCRIPTS[side],
          )
          if (isInMemory)
            await page.evaluate(
              (all) => void (window.getFile = (url) => all[/(\d+)\.vue/.exec(url)[1]]),
              sources,
            )
          await settle(500)
          return page.evaluate(`(async () => {
            const start = performance.now()
            document.head.append(Object.assign(document.createElement('script'), { text }))
            return (await ${call(side)}) - start
          })()`)
        })
      const firstVisit = (side) => () =>
        open(
          `${vue}<script src="${SCRIPTS[side]}"></script><script>loaded = ${call(side)}</script>`,
          (page) => page.evaluate('loaded'),
          throttle,
        )
      const both = (timer, rounds) =>
        interleave({ ours: timer('ours'), reference: timer('reference'), rounds })
      return [
        {
          name: `load ${COUNT} .vue files, from the script's start`,
          target: 8,
          ...(await both(fromStart(false), 7)),
        },
        { name: `load ${COUNT} .vue files, from getFile`, ...(await both(fromStart(true), 7)) },
        {
          name: `load ${COUNT} .vue files, throttled first visit`,
          target: 3,
          ...(await both(firstVisit, 3)),
        },
        {
          name: 'their mean size',
          value: mean(sources.map(({ length }) => length)),
          unit: 'characters',
        },
        { name: 'loader.js after brotli', value: downloadSize(['loader.js']) / 1000, unit: 'KB' },
      ]
    },
    { ...files, [SCRIPTS.reference]: fs.readFileSync(THEIRS) },
  )
}
