import { loadWasm } from '../binding/engine/web-loading'
import type { WasmSource } from '../binding/types'
import type { Backend } from './backend'
import { compilerFor } from './compile'
import { prepareHost } from './host'
import { compileOnMount } from './mount'
import type { Install } from './types'
import { requireVue2, type Vue2 } from './vue'

const extended = new WeakSet<Vue2>()

prepareHost()

/** Needs the wasm to be loaded. */
export function extendVue(Vue: Vue2, backend: Backend): void {
  if (extended.has(Vue)) return
  extended.add(Vue)
  compileOnMount(Vue, (Vue.compile = compilerFor(Vue, backend)))
}

/** An `install` that gets the wasm from `ownWasm`, unless it is told otherwise. */
export const installerWith =
  (backend: Backend, ownWasm: () => WasmSource): Install =>
  async (Vue, options) => {
    requireVue2(Vue)
    await loadWasm(options?.wasm ?? ownWasm())
    backend.prepare(options?.nonce)
    extendVue(Vue, backend)
  }
