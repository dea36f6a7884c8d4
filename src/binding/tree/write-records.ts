// Builds C's lists, maps and zeroed records.
import { ListAt } from '../../../build/generated/layout'
import type { Job } from '../engine/job'
import { refreshViews, setInt, wasm } from '../engine/memory'

export function newRecord(job: Job, size: number): number {
  const record = wasm.allocateZeroed(job.ctx, size)
  refreshViews()
  return record
}

/** Fills the List at `address` with the pointers that `write` returns. */
export function writeList<T>(
  job: Job,
  address: number,
  items: readonly T[],
  write: (item: T, index: number) => number,
): void {
  const count = items.length
  const pointers = job.allocate(4 * count)
  for (let i = 0; i < count; i++) setInt(pointers + 4 * i, write(items[i], i))
  setInt(address, pointers)
  setInt(address + ListAt.count, count)
  setInt(address + ListAt.capacity, count)
}

/** The same for a Map. The entries that `write` returns must have distinct keys. */
export function writeMap<T>(
  job: Job,
  address: number,
  entries: readonly T[],
  write: (entry: T) => number,
): void {
  writeList(job, address, entries, write)
  wasm.reindex(job.ctx, address)
  refreshViews()
}
