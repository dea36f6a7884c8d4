// A copy of a finished job's memory.
import { withJob } from '../engine/job'
import { bytes, refreshViews, wasm } from '../engine/memory'

const PAGE_SIZE = 1 << 16

export class Snapshot {
  private readonly content: Uint8Array

  constructor(
    private readonly start: number,
    private readonly end: number,
  ) {
    // `slice` would fill the copy with zeros first.
    this.content = new Uint8Array(bytes.subarray(start, end))
  }

  /** Puts the copy back where it was, so that its pointers hold, while `read` runs. */
  restoredFor(read: () => void): void {
    withJob('', () => {
      if (bytes.length < this.end)
        wasm.memory.grow(Math.ceil((this.end - bytes.length) / PAGE_SIZE))
      refreshViews()
      // Another job may be using the place.
      const displaced = bytes.slice(this.start, this.end)
      bytes.set(this.content, this.start)
      try {
        read()
      } finally {
        bytes.set(displaced, this.start)
      }
    })
  }
}
