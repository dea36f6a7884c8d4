// The public types of vue-template-wasm/runtime.
import type { WasmSource } from '../binding/types'

export interface InstallOptions {
  /** The page's Content Security Policy nonce. With it, the policy needs no `'unsafe-eval'`. */
  nonce?: string
  /** Makes each render reuse the vnodes whose inputs did not change. */
  memo?: boolean
  /** Where to get `runtime.wasm`, if not from the package. */
  wasm?: WasmSource
}

/** Gives a runtime-only Vue 2.6 or 2.7 a template compiler. Await it before mounting anything. */
export type Install = (Vue: { readonly version: string }, options?: InstallOptions) => Promise<void>
