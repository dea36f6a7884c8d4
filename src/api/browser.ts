// The entry for browsers and workers.
import { prepareFullHost } from '../binding/engine/full-host'
import { usePlatform } from '../binding/engine/platform'
import { loadWasm } from '../binding/engine/web-loading'
import { webPlatform } from '../binding/engine/web-platform'
import type { WasmSource } from '../binding/types'

export * from './api'

prepareFullHost()
usePlatform(webPlatform)

/** Loads the wasm, once. After a failure, a later call tries again. */
export function init(source?: WasmSource): Promise<void> {
  // Bundlers recognise this form of URL, and copy the file.
  return loadWasm(source ?? new URL('./compiler.wasm', import.meta.url))
}
