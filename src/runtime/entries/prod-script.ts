// runtime.prod.js
import { scriptBackend } from '../functions'
import { defineGlobal } from '../script-tag'

defineGlobal(scriptBackend, 'runtime.prod.wasm')

// Without an export, esbuild would wrap every module as CommonJS.
export {}
