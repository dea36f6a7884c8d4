// A script tag that defines `VueTemplateWasm.install`, and finds the wasm beside itself.
import { scriptBackend } from '../functions'
import { installerWith } from '../install'

// Known only while the script first runs.
const scriptUrl = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI

export const install = installerWith(scriptBackend, () => new URL('runtime.wasm', scriptUrl))

Object.assign(window, { VueTemplateWasm: { install } })
