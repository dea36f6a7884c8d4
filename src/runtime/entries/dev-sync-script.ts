// runtime.sync.js holds the wasm, and has extended the global `Vue` when the next script runs.
import wasm from '../../../dist/runtime.wasm'
import { loadWasmNow } from '../../binding/engine/web-loading'
import { scriptBackend } from '../functions'
import { extendVue } from '../install'
import { requireVue2 } from '../vue'

const { Vue } = window as { Vue?: unknown }
requireVue2(Vue)
loadWasmNow(wasm)
try {
  scriptBackend.prepare(document.currentScript?.nonce)
} catch {
  // A tag may carry a nonce that the policy does not list.
  scriptBackend.prepare(undefined)
}
extendVue(Vue, scriptBackend, document.currentScript?.hasAttribute('data-memo'))

// Without an export, esbuild would wrap every module as CommonJS.
export {}
