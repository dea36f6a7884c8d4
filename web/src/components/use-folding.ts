import { computed, shallowRef, type ComputedRef } from 'vue'
import type { SourceRange } from 'vue-template-wasm'
import type { Outline } from '../analysis/outline'
import { rangeAt } from '../analysis/ranges'
import { followEdit } from '../analysis/text-changes'

/** A row to scroll to. */
export interface Reveal {
  row: number
  /** Whether to open the folds that hide it. */
  unfolds?: boolean
}

interface Folding {
  /** The rows that no fold hides, in order. */
  unfolded: ComputedRef<Int32Array>
  hasChildren: (row: number) => boolean
  isFolded: (row: number) => boolean
  toggle: (row: number) => void
  unfoldTo: (row: number) => void
}

/** A row that the user folded or opened. */
interface Toggle {
  source: SourceRange
  key: number
}

/** Folds the first `rowCount` rows of an outline. A fold stays with its node as `text` is edited. */
export function useFolding(
  outline: () => Outline,
  text: () => string,
  rowCount: () => number,
): Folding {
  const toggleCount = shallowRef(0)
  let toggles: Toggle[] = []
  let toggledText = text()

  function followText(): void {
    const [before, after] = [toggledText, (toggledText = text())]
    if (toggles.length === 0 || before === after) return
    const follow = followEdit(before, after)
    toggles = toggles.flatMap(({ source, key }) => {
      const moved = follow(source)
      return moved ? { source: moved, key } : []
    })
  }

  function rowOf({ source, key }: Toggle): number {
    const { key: keys, source: sources } = outline()
    return keys.findIndex((it, row) => it === key && sources.start[row] === source.start)
  }

  const toggledRows = computed(() => {
    void toggleCount.value
    followText()
    return new Set(toggles.map(rowOf))
  })

  const unfolded = computed(() => {
    const [{ end, startsFolded }, count, toggled] = [outline(), rowCount(), toggledRows.value]
    const rows = new Int32Array(count)
    let length = 0
    for (let row = 0; row < count;) {
      rows[length++] = row
      const isLeaf = end[row] === row + 1
      row = isLeaf || toggled.has(row) === Boolean(startsFolded[row]) ? row + 1 : end[row]
    }
    return rows.subarray(0, length)
  })

  const hasChildren = (row: number): boolean => Math.min(outline().end[row], rowCount()) > row + 1

  const isFolded = (row: number): boolean =>
    hasChildren(row) && toggledRows.value.has(row) !== Boolean(outline().startsFolded[row])

  function toggle(row: number): void {
    const { source, key } = outline()
    if (toggledRows.value.has(row)) toggles = toggles.filter((it) => rowOf(it) !== row)
    else toggles.push({ source: rangeAt(source, row), key: key[row] })
    toggleCount.value++
  }

  function unfoldTo(target: number): void {
    const { end } = outline()
    for (let row = 0; row < target; row = end[row] > target ? row + 1 : end[row]) {
      if (end[row] > target && isFolded(row)) toggle(row)
    }
  }

  return { unfolded, hasChildren, isFolded, toggle, unfoldTo }
}
