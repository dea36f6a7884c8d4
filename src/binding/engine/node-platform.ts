// Node: the wasm loads synchronously on first use, and Buffer moves the text.
import { Buffer } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installedVue } from '../installed-vue'
import { prepareFullHost } from './full-host'
import { reusingGrownInstance } from './grown-instance'
import { hostImports } from './host'
import { useInstance } from './job'
import { bytes } from './memory'
import type { Platform } from './platform'

let compiled: WebAssembly.Module | undefined
let viewed: Uint8Array | undefined
let buffer: Buffer
let canRenew = true

function memoryBuffer(): Buffer {
  if (viewed !== bytes) buffer = Buffer.from((viewed = bytes).buffer)
  return buffer
}

const cannotStart = (reason: string, cause?: unknown): Error =>
  new Error(`vue-template-wasm cannot start: ${reason}`, { cause })

function compileModule(): WebAssembly.Module {
  if (typeof WebAssembly === 'undefined') {
    throw cannotStart(
      'this process has no WebAssembly. Run Node without --jitless and --no-expose-wasm, which ' +
        'may be in NODE_OPTIONS.',
    )
  }
  const file = join(__dirname, 'compiler.wasm')
  const code = readFileSync(file)
  try {
    return new WebAssembly.Module(code)
  } catch (error) {
    throw cannotStart(
      `Node ${process.version} refuses ${file}. It needs Node 16.20 or later, a processor with ` +
        `SIMD, and an undamaged file. (${(error as Error).message})`,
      error,
    )
  }
}

function instantiate(module: WebAssembly.Module): WebAssembly.Instance {
  try {
    return new WebAssembly.Instance(module, hostImports)
  } catch (error) {
    if (!/memory/i.test((error as Error).message)) throw error
    throw cannotStart(
      'there is no address space for its memory. Node reserves about 10 GB for each WebAssembly ' +
        'instance, though it uses little of that. Raise `ulimit -v`, or run Node 20.15 or later ' +
        'with --disable-wasm-trap-handler.',
      error,
    )
  }
}

function start(): void {
  prepareFullHost()
  useInstance(instantiate((compiled ??= compileModule())))
  viewed = undefined
  memoryBuffer()
}

// A compile that has succeeded must not fail for want of room for a second instance.
function renew(): void {
  try {
    if (canRenew) start()
  } catch {
    canRenew = false
  }
}

export const nodePlatform: Platform = {
  start,
  installedVue,
  ...reusingGrownInstance(renew),
  write: (text, address) => memoryBuffer().write(text, address, 2 * text.length, 'utf16le'),
  read: (_, address, length) => memoryBuffer().toString('utf16le', address, address + 2 * length),
}
