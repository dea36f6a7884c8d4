// What the helper of `memo` uses of a page, under a test's control: the current event, and timers.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { JSDOM } from 'jsdom'

/** A new window, with that build of Vue in it. */
export function windowWith(vue) {
  const { window } = new JSDOM('', { runScripts: 'outside-only' })
  window.eval(readFileSync(createRequire(import.meta.url).resolve(vue), 'utf8'))
  Object.assign(window.Vue.config, { productionTip: false, devtools: false, silent: true })
  return window
}

export class Host {
  event = undefined
  timers = new Map()
  serial = 0
  setTimeout = (callback, delay) => (
    this.timers.set(++this.serial, { callback, delay }),
    this.serial
  )
  clearTimeout = (id) => void this.timers.delete(id)

  runTimers() {
    for (const [id, { callback }] of [...this.timers]) if (this.timers.delete(id)) callback()
  }
}

/** The `render` and `staticRenderFns` of a compile's result, with `host` for their window and their helper's home. */
export function functionsIn(host, { render, staticRenderFns }) {
  const toFunction = (code) => Function('host', `return function () { ${code} }`)(host)
  return {
    render: toFunction(
      render.replace('home=vm._l', 'home=host').replace('.defaultView', '.defaultView&&host'),
    ),
    staticRenderFns: staticRenderFns.map(toFunction),
  }
}
