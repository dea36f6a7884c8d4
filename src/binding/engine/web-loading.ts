// Loads the wasm with the web's own means, and says why if that fails.
import type { WasmSource } from '../types'
import { hostImports } from './host'
import { useInstance } from './job'
import { policyError } from './policy'

let compiled: WebAssembly.Module
let loading: Promise<void> | undefined

// A module whose one function uses a SIMD instruction.
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
])

const failure = (problem: string, cause?: unknown): Error =>
  new Error(`vue-template-wasm ${problem}`, { cause })

function requireWasm(): void {
  if (typeof WebAssembly === 'undefined' || !WebAssembly.validate(SIMD_PROBE))
    throw failure(
      'needs WebAssembly with SIMD: Chrome or Edge 91, Firefox 89, Safari 16.4, or later.',
    )
  try {
    // The module is valid, so only a policy can refuse it.
    new WebAssembly.Module(SIMD_PROBE)
  } catch (error) {
    throw policyError("Add 'wasm-unsafe-eval' to script-src.", error)
  }
}

async function download(url: string | URL): Promise<WebAssembly.Module> {
  let response: Response | undefined
  try {
    response = await fetch(url)
    if (!response.ok) throw new Error(`HTTP ${response.status}`)
    // Streaming refuses any other type.
    return response.headers.get('content-type') === 'application/wasm'
      ? await WebAssembly.compileStreaming(response)
      : await WebAssembly.compile(await response.arrayBuffer())
  } catch (error) {
    // A browser does not say why it refused a request.
    const remedy = response
      ? 'Serve the .wasm file there, or pass its URL'
      : 'Check the network, CORS, and connect-src in the Content Security Policy'
    throw failure(`could not load ${url} (${error}). ${remedy}.`, error)
  }
}

async function load(source: WasmSource): Promise<void> {
  requireWasm()
  if (typeof source === 'string' || source instanceof URL) source = await download(source)
  compiled =
    source instanceof WebAssembly.Module
      ? source
      : await WebAssembly.compile(source as BufferSource)
  useInstance(await WebAssembly.instantiate(compiled, hostImports))
}

/** Loads the wasm, once. After a failure, a later call tries again. */
export const loadWasm = (source: WasmSource): Promise<void> =>
  (loading ??= load(source).catch((error: unknown) => {
    loading = undefined
    throw error
  }))

/** For wasm that is embedded in a script. */
export function loadWasmNow(source: BufferSource): void {
  requireWasm()
  try {
    compiled = new WebAssembly.Module(source)
  } catch (error) {
    throw failure(
      'cannot load synchronously before Chrome or Edge 115. Use runtime.global.js.',
      error,
    )
  }
  useInstance(new WebAssembly.Instance(compiled, hostImports))
}

export function renewInstance(): void {
  // If there is no memory for a new instance, the old one goes on serving.
  WebAssembly.instantiate(compiled, hostImports).then(useInstance, () => {})
}
