// vue-template-wasm/runtime, with the wasm in a file of its own.
import { scriptBackend } from '../functions'
import { installerWith } from '../install'
import type { Install } from '../types'

export type { InstallOptions } from '../types'

// Bundlers recognise this form of URL, and copy the file.
export const install: Install = installerWith(
  scriptBackend,
  () => new URL('./runtime.wasm', import.meta.url),
)
