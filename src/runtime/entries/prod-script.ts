// runtime.prod.js
import { productionBackend } from '../production'
import { defineGlobal } from '../script-tag'

defineGlobal(productionBackend, 'runtime.prod.wasm')

// Without an export, esbuild would wrap every module as CommonJS.
export {}
