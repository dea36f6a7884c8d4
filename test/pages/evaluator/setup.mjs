// vue-template-wasm/runtime/csp on a Vue in jsdom.
import { createRequire } from 'node:module'
import { JSDOM } from 'jsdom'

const require = createRequire(import.meta.url)
const { window } = new JSDOM('')
Object.assign(globalThis, { window, document: window.document })

/** `mode` is 'dev' or 'prod'. */
export async function vueWithEvaluator(mode) {
  const Vue = require(`vue/dist/vue.runtime.common.${mode}.js`)
  Object.assign(Vue.config, { productionTip: false, devtools: false })
  await require('vue-template-wasm/runtime/csp').install(Vue)
  return Vue
}
