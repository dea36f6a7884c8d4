// The shape of a foldable tree, as columns with one entry a row.
import type { SourceRange } from 'vue-template-wasm'
import type { Ranges } from './ranges'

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

export function outlineOf(rows: OutlineRow[]): Outline {
  const column = (): Int32Array => new Int32Array(rows.length)
  const outline = {
    depth: column(),
    end: column().fill(rows.length),
    source: { start: column(), end: column() },
    key: column(),
    startsFolded: column(),
  }
  const open: number[] = []
  rows.forEach(({ depth, source, key = 0, startsFolded }, index) => {
    while (open.length > depth) outline.end[open.pop()!] = index
    open.push(index)
    outline.depth[index] = depth
    outline.key[index] = key
    outline.startsFolded[index] = startsFolded ? 1 : 0
    outline.source.start[index] = source?.start ?? 0
    outline.source.end[index] = source?.end ?? 0
  })
  return outline
}

/** The key of the row called `name` under the row whose key is given. */
export function childKey(key: number, name: string): number {
  for (let index = 0; index < name.length; index++) {
    key = Math.imul(key ^ (key >>> 15) ^ name.charCodeAt(index), 0x9e3779b1)
  }
  return key + 1
}
