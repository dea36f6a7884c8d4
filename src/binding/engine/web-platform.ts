// Browsers and workers: the wasm loads asynchronously, and text moves as UTF-8.
import { reusingGrownInstance } from './grown-instance'
import { bytes, copyUnits, refreshViews, stringFromUnits, wasm } from './memory'
import type { Platform } from './platform'
import { renewInstance } from './web-loading'

const encoder = new TextEncoder()
const decoder = new TextDecoder('utf-8', { ignoreBOM: true })

/** Below this length a loop beats the fixed cost of `encodeInto`. */
const SHORT_TEXT = 400
// Engines answer this at once for a string that they hold in bytes.
const BEYOND_LATIN1 = /[\u0100-\uffff]/
const SPARE_BYTES = 16

export const webPlatform: Platform = {
  start() {
    throw new Error('vue-template-wasm is not loaded yet. Call `await init()` before compiling.')
  },
  ...reusingGrownInstance(renewInstance),
  write(text, address) {
    if (text.length < SHORT_TEXT || BEYOND_LATIN1.test(text)) return copyUnits(text, address)
    // With room for one byte a unit, all of the text fits only if it is ASCII.
    const { read } = encoder.encodeInto(text, bytes.subarray(address, address + text.length))
    if (read === text.length) wasm.widen(address, read)
    else copyUnits(text, address)
  },
  read(ctx, address, length) {
    const start = wasm.allocate(ctx, 3 * length + SPARE_BYTES)
    const end = wasm.encode(address, length, start)
    refreshViews()
    return end ? decoder.decode(bytes.subarray(start, end)) : stringFromUnits(address, length)
  },
}
