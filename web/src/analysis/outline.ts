// The shape of a foldable tree, as columns with one entry a row.
import type { SourceRange } from 'vue-template-wasm'
import { column } from './packed'
import { rangesOf, type Ranges } from './ranges'

export interface OutlineRow {
  depth: number
  /** The node that the row describes. With `key`, it is how a fold outlives an edit. */
  source?: SourceRange
  /** Tells the rows of one node apart. */
  key?: number
  startsFolded?: boolean
}

export interface Outline {
  depth: Int32Array
  /** The index after the row's last descendant. */
  end: Int32Array
  source: Ranges
  key: Int32Array
  startsFolded: Int32Array
}

const NOWHERE = { start: 0, end: 0 }

export function outlineOf(rows: OutlineRow[]): Outline {
  const end = new Int32Array(rows.length).fill(rows.length)
  const open: number[] = []
  rows.forEach(({ depth }, index) => {
    while (open.length > depth) end[open.pop()!] = index
    open.push(index)
  })
  return {
    end,
    depth: column(rows, (row) => row.depth),
    source: rangesOf(rows.map((row) => row.source ?? NOWHERE)),
    key: column(rows, (row) => row.key ?? 0),
    startsFolded: column(rows, (row) => row.startsFolded ?? false),
  }
}

/** The key of the row called `name` under the row whose key is given. */
export function childKey(key: number, name: string): number {
  for (let index = 0; index < name.length; index++) {
    key = Math.imul(key ^ (key >>> 15) ^ name.charCodeAt(index), 0x9e3779b1)
  }
  return key + 1
}
