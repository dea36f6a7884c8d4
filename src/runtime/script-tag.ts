// For a script tag that defines `VueTemplateWasm.install`, and finds its wasm beside itself.
import type { Backend } from './backend'
import { installerWith } from './install'

/** Call while the script first runs, which is the only time that its address is known. */
export function defineGlobal(backend: Backend, wasmFile: string): void {
  const scriptUrl = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI
  const install = installerWith(backend, () => new URL(wasmFile, scriptUrl))
  Object.assign(window, { VueTemplateWasm: { install } })
}
