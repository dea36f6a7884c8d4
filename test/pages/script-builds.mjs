// The builds that hand their code to the engine, in jsdom.
import { readFileSync } from 'node:fs'
import { JSDOM } from 'jsdom'
import { projectPath } from '../support/paths.mjs'

const read = (file, encoding) => readFileSync(projectPath(file), encoding)

export async function pageWith(script, wasm) {
  const { window } = new JSDOM('', { runScripts: 'outside-only', url: 'http://localhost/' })
  const logged = []
  window.console.error = (message) => logged.push(message)
  window.eval(read('node_modules/vue/dist/vue.runtime.min.js', 'utf8'))
  window.eval(read(`dist/${script}`, 'utf8'))
  await window.VueTemplateWasm.install(window.Vue, { wasm: read(`dist/${wasm}`) })
  return { window, logged, Vue: window.Vue }
}

/** A function from a template to the bodies that the page gives to `Function`. */
export async function compilerWith(...files) {
  const { window, Vue } = await pageWith(...files)
  const made = new Map()
  let bodies
  window.Function = (body) => (bodies.push(body), () => {})
  return (template, options) => {
    bodies = []
    const functions = Vue.compile(template, options)
    // The page has a cache.
    if (!made.has(functions)) made.set(functions, bodies)
    return made.get(functions)
  }
}
