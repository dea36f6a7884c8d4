// Node: the wasm loads synchronously on first use, and Buffer moves the text.
import { Buffer } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installedVue } from '../installed-vue'
import { prepareFullHost } from './full-host'
import { hostImports } from './host'
import { useInstance } from './job'
import { bytes } from './memory'
import type { Platform } from './platform'

let compiled: WebAssembly.Module | undefined
let viewed: Uint8Array | undefined
let buffer: Buffer

function memoryBuffer(): Buffer {
  if (viewed !== bytes) buffer = Buffer.from((viewed = bytes).buffer)
  return buffer
}

function start(): void {
  prepareFullHost()
  compiled ??= new WebAssembly.Module(readFileSync(join(__dirname, 'compiler.wasm')))
  useInstance(new WebAssembly.Instance(compiled, hostImports))
  viewed = undefined
  memoryBuffer()
}

export const nodePlatform: Platform = {
  start,
  renew: start,
  installedVue,
  write: (text, address) => memoryBuffer().write(text, address, 2 * text.length, 'utf16le'),
  read: (_, address, length) => memoryBuffer().toString('utf16le', address, address + 2 * length),
}
