import { loadWasm } from '../binding/engine/web-loading'
import type { CompilerOptions, WasmSource } from '../binding/types'
import type { Backend } from './backend'
import { compilerFor } from './compile'
import { prepareHost } from './host'
import { compileOnMount } from './mount'
import type { Install } from './types'
import { requireVue2, type Vue2 } from './vue'

/** For each Vue that was extended, the options of its compiles that do not say otherwise. */
const extended = new WeakMap<Vue2, CompilerOptions>()

prepareHost()

/** Needs the wasm to be loaded. */
export function extendVue(Vue: Vue2, backend: Backend, memo: boolean | undefined): void {
  const defaults = extended.get(Vue) ?? {}
  if (memo !== undefined) defaults.memo = memo
  if (extended.has(Vue)) return
  extended.set(Vue, defaults)
  compileOnMount(Vue, (Vue.compile = compilerFor(Vue, backend, defaults)))
}

/** An `install` that gets the wasm from `ownWasm`, unless it is told otherwise. */
export const installerWith =
  (backend: Backend, ownWasm: () => WasmSource): Install =>
  async (Vue, options) => {
    requireVue2(Vue)
    await loadWasm(options?.wasm ?? ownWasm())
    backend.prepare(options?.nonce)
    extendVue(Vue, backend, options?.memo)
  }
