// The one selection that runs through all panes. A click or a key keeps it; the pointer lends it for
// as long as it rests on something, and typing until something else does.
import { computed, shallowRef, watch } from 'vue'
import type { SourceRange } from 'vue-template-wasm'
import type { Report, TreeNode } from '../analysis/analyze'
import { valueAt } from '../analysis/packed'
import { innermost, rangeAt } from '../analysis/ranges'
import { report, reportedOpening } from './report'

export type Pane = 'template' | 'ast' | 'marks' | 'code' | 'steps'

export interface Target {
  /** -1 for source that made no node. */
  node: number
  source: SourceRange
  /** Set when `source` is one expression of the node. */
  isExpression?: boolean
  /** The character that was picked in the template. */
  offset?: number
}

export interface Selection extends Target {
  /** The pane that shows it already, and so does not scroll to it. */
  origin: Pane | null
  isKept: boolean
}

const pointed = shallowRef<Selection | null>(null)
const settled = shallowRef<Selection | null>(null)

export const selection = computed(() => pointed.value ?? settled.value)
/** What the panes scroll to. While a selection is kept, the pointer scrolls nothing. */
export const revealed = shallowRef<Selection | null>(null)

export const nodeAt = ({ nodes }: Report, id: number): TreeNode => valueAt(nodes.values, id)

const isSame = (a: Selection | null, b: Selection | null): boolean =>
  JSON.stringify(a) === JSON.stringify(b)

export function point(origin: Pane, target: Target | null): void {
  const next = target && { ...target, origin, isKept: false }
  if (isSame(next, pointed.value)) return
  pointed.value = next
  if (next && !settled.value?.isKept) revealed.value = next
}

export function select(origin: Pane | null, target: Target | null, isKept = true): void {
  pointed.value = null
  revealed.value = settled.value = target && { ...target, origin, isKept }
}

export const release = (): void => select(null, null)

/** Shows a kept selection in panes that have just appeared, and drops any other. */
export function carrySelection(): void {
  select(null, settled.value?.isKept ? settled.value : null)
}

export function nodeTarget({ nodes }: Report, node: number): Target | null {
  return node < 0 ? null : { node, source: rangeAt(nodes, node) }
}

function spanTarget(current: Report, span: number): Target | null {
  const { node, source, isExpression } = current.code.spans
  if (span < 0) return null
  if (!isExpression[span]) return nodeTarget(current, node[span])
  return { node: node[span], source: rangeAt(source, span), isExpression: true }
}

export function sourceTarget(current: Report, offset: number): Target | null {
  const { source, isExpression } = current.code.spans
  const expression = innermost(source, offset, (span) => isExpression[span])
  return spanTarget(current, expression) ?? nodeTarget(current, innermost(current.nodes, offset))
}

export function codeTarget(current: Report, offset: number): Target | null {
  return spanTarget(current, innermost(current.code.spans, offset))
}

/**
 * The code of a target, in order. v-model, for one, copies its expression several times. An
 * expression that has none, such as a handler on the server, gets that of its node.
 */
export function codeRanges({ code: { spans } }: Report, target: Target): SourceRange[] {
  const { start, end } = target.source
  const ofExpression: SourceRange[] = []
  const ofNode: SourceRange[] = []
  spans.node.forEach((node, span) => {
    if (!spans.isExpression[span]) {
      if (node === target.node) ofNode.push(rangeAt(spans, span))
    } else if (
      target.isExpression &&
      spans.source.start[span] < end &&
      spans.source.end[span] > start
    ) {
      ofExpression.push(rangeAt(spans, span))
    }
  })
  return (ofExpression.length > 0 ? ofExpression : ofNode).sort((a, b) => a.start - b.start)
}

/** The same part of the same text, after other options have given the nodes other ids. */
function findAgain(current: Report, { source, node, ...rest }: Target): Target {
  return { ...rest, source, node: node < 0 ? node : innermost(current.nodes, source.start) }
}

// Ids and offsets belong to one report.
watch(
  report,
  (current, before) => {
    const kept = settled.value?.isKept && settled.value
    select(null, kept && current && current.text === before?.text ? findAgain(current, kept) : null)
  },
  { flush: 'sync' },
)
watch(reportedOpening, release, { flush: 'sync' })
