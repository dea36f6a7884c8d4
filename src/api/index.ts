// The entry for Node.
import { ensureStarted } from '../binding/engine/job'
import { nodePlatform } from '../binding/engine/node-platform'
import { usePlatform } from '../binding/engine/platform'
import type { WasmSource } from '../binding/types'

export * from './api'

usePlatform(nodePlatform)

/**
 * Loads the wasm. Browsers and workers must await this before anything else. Node loads the
 * package's own file on first use, and ignores `source`.
 */
export const init: (source?: WasmSource) => Promise<void> = async () => ensureStarted()
