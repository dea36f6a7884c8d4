import { loadWasm } from '../binding/engine/web-loading'
import type { WasmSource } from '../binding/types'
import { compilerFor } from './compile'
import { chooseWayToMakeFunctions } from './functions'
import { prepareHost } from './host'
import { compileOnMount } from './mount'
import type { Install } from './types'
import { requireVue2, type Vue2 } from './vue'

const extended = new WeakSet<Vue2>()

prepareHost()

/** Needs the wasm to be loaded. */
export function extendVue(Vue: Vue2): void {
  if (extended.has(Vue)) return
  extended.add(Vue)
  compileOnMount(Vue, (Vue.compile = compilerFor(Vue)))
}

/** An `install` that gets the wasm from `ownWasm`, unless it is told otherwise. */
export const installerWith =
  (ownWasm: () => WasmSource): Install =>
  async (Vue, options) => {
    requireVue2(Vue)
    await loadWasm(options?.wasm ?? ownWasm())
    chooseWayToMakeFunctions(options?.nonce)
    extendVue(Vue)
  }
