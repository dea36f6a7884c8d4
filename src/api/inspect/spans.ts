// Links stretches of generated code to the nodes and the source that they came from.
import { C, CompiledAt, SpanAt, SpansAt } from '../../../build/generated/layout'
import type { Job } from '../../binding/engine/job'
import { intAt, mapList, refreshViews, wasm } from '../../binding/engine/memory'
import type { CodeSpan, InspectedNode } from '../inspect-types'

/** The innermost node whose source holds the offset. Nodes are in the order of their starts. */
function nodeAround(nodes: InspectedNode[], offset: number): InspectedNode | undefined {
  let [low, high] = [0, nodes.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (nodes[middle].start <= offset) low = middle + 1
    else high = middle
  }
  let node: InspectedNode | undefined = nodes[low - 1]
  while (node && node.end <= offset) node = nodes[node.parent ?? -1]
  return node
}

function readFunctionSpans(
  job: Job,
  code: number,
  staticIndex: number | null,
  nodes: InspectedNode[],
): CodeSpan[] {
  const list = wasm.spansOf(job.ctx, code)
  refreshViews()
  const spans: CodeSpan[] = []
  // Undefined for a node that the compiler made up, which has no span.
  const open: (CodeSpan | undefined)[] = []
  for (let i = 0, span = intAt(list); i < intAt(list + SpansAt.count); i++, span += SpanAt.SIZE) {
    const start = (intAt(span) - intAt(code)) >> 1
    const end = start + intAt(span + SpanAt.length)
    const from = intAt(span + SpanAt.source)
    const kind = intAt(span + SpanAt.kind)
    const node = kind === C.SPAN_NODE_END ? undefined : nodeAround(nodes, from)
    if (kind === C.SPAN_NODE_START) {
      const opened: CodeSpan | undefined =
        node?.start === from
          ? {
              type: 'node',
              staticIndex,
              start,
              end,
              node: node.id,
              source: { start: from, end: node.end },
            }
          : undefined
      open.push(opened)
      if (opened) spans.push(opened)
    } else if (kind === C.SPAN_NODE_END) {
      const closed = open.pop()
      if (closed) closed.end = end
    } else if (node) {
      // Not the node whose code it is in: the test of a v-else-if stands in that of the v-if.
      const source = { start: from, end: from + end - start }
      spans.push({ type: 'expression', staticIndex, start, end, node: node.id, source })
    }
  }
  return spans
}

/** The nodes come from another compile of the same template, and are matched by where they start. */
export function readSpans(job: Job, compiled: number, nodes: InspectedNode[]): CodeSpan[] {
  const statics = mapList(compiled + CompiledAt.static_functions, (code) => code)
  return [compiled + CompiledAt.render, ...statics].flatMap((code, i) =>
    readFunctionSpans(job, code, i ? i - 1 : null, nodes),
  )
}
