// vue-template-wasm/runtime, with the wasm in a file of its own.
import { installerWith } from '../install'
import type { Install } from '../types'

export type { InstallOptions } from '../types'

// Bundlers recognise this form of URL, and copy the file.
export const install: Install = installerWith(() => new URL('./runtime.wasm', import.meta.url))
