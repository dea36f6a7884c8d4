// The current wasm instance, and plain access to its memory.
import { ListAt } from '../../../build/generated/layout'
import type { Exports } from './exports'

export let wasm: Exports
export let bytes: Uint8Array
export let units: Uint16Array
export let ints: Int32Array

function viewMemory(): void {
  const { buffer } = wasm.memory
  bytes = new Uint8Array(buffer)
  units = new Uint16Array(buffer)
  ints = new Int32Array(buffer)
}

export function useExports(exports: Exports): void {
  // A plain copy: V8 keeps an instance's exports in a slow dictionary.
  wasm = { ...exports }
  viewMemory()
}

/** Growing memory empties the typed arrays, so call this after anything that allocates. */
export function refreshViews(): void {
  if (ints.length === 0) viewMemory()
}

export const intAt = (address: number): number => ints[address >> 2]

export function setInt(address: number, value: number): void {
  ints[address >> 2] = value
}

export function setByte(address: number, value: number): void {
  bytes[address] = value
}

/** What `read` makes of each pointer in the List at `address`. */
export function mapList<T>(address: number, read: (item: number) => T): T[] {
  const results: T[] = []
  const items = intAt(address)
  const count = intAt(address + ListAt.count)
  for (let i = 0; i < count; i++) results.push(read(intAt(items + 4 * i)))
  return results
}

/** Keeps lone surrogates, which TextDecoder would replace. */
export function stringFromUnits(address: number, length: number): string {
  const chunk = 8192
  let text = ''
  for (let at = address >> 1, end = at + length; at < end; at += chunk) {
    const codes = units.subarray(at, Math.min(at + chunk, end))
    text += String.fromCharCode.apply(null, codes as unknown as number[])
  }
  return text
}

export function copyUnits(text: string, address: number): void {
  const to = units
  for (let i = 0, at = address >> 1; i < text.length; i++) to[at + i] = text.charCodeAt(i)
}
