// runtime.csp.js: as runtime.sync.js, for a policy that allows neither eval nor a nonce.
import wasm from '../../../dist/runtime.csp.wasm'
import { loadWasmNow } from '../../binding/engine/web-loading'
import { programBackend } from '../evaluator/backend'
import { extendVue } from '../install'
import { requireVue2 } from '../vue'

const { Vue } = window as { Vue?: unknown }
requireVue2(Vue)
const backend = programBackend()
loadWasmNow(wasm)
extendVue(Vue, backend, document.currentScript?.hasAttribute('data-memo'))

// Without an export, esbuild would wrap every module as CommonJS.
export {}
