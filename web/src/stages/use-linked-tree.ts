// Ties a tree's rows to the shared selection.
import { computed, type ComputedRef } from 'vue'
import type { Report } from '../analysis/analyze'
import type { Reveal } from '../components/use-folding'
import { nodeTarget, point, revealed, select, selection, type Pane } from '../state/selection'

interface Rows {
  nodeOf: (row: number) => number
  rowOf: (node: number) => number
}

interface LinkedTree {
  /** Props and listeners for a `TreeView`. */
  link: ComputedRef<{ text: string; linked: number; reveal: Reveal | null }>
  listeners: { point: (row: number | null) => void; select: (row: number) => void }
}

export function useLinkedTree(
  pane: Pane,
  report: () => Report,
  { nodeOf, rowOf }: Rows,
): LinkedTree {
  const rowFor = (node = -1): number => (node < 0 ? -1 : rowOf(node))
  const reveal = computed(() => {
    const target = revealed.value
    if (!target || target.origin === pane) return null
    return { row: rowFor(target.node), unfolds: target.isKept }
  })
  return {
    link: computed(() => ({
      text: report().text,
      linked: rowFor(selection.value?.node),
      reveal: reveal.value,
    })),
    listeners: {
      point: (row) => point(pane, row === null ? null : nodeTarget(report(), nodeOf(row))),
      select: (row) => select(pane, nodeTarget(report(), nodeOf(row))),
    },
  }
}
