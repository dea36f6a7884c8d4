// vue-template-wasm/runtime, under a bundler's `production` condition.
import { installerWith } from '../install'
import { scriptBackend } from '../functions'

// Bundlers recognise this form of URL, and copy the file.
export const install = installerWith(
  scriptBackend,
  () => new URL('./runtime.prod.wasm', import.meta.url),
)
