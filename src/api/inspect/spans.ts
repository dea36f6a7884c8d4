// Links stretches of generated code to the nodes and the source that they came from.
import { C, CompiledAt, SpanAt, SpansAt } from '../../../build/generated/layout'
import type { Job } from '../../binding/engine/job'
import { intAt, mapList, refreshViews, wasm } from '../../binding/engine/memory'
import type { CodeSpan, InspectedNode } from '../inspect-types'

type NodesByStart = Map<number, InspectedNode>

function readFunctionSpans(
  job: Job,
  code: number,
  staticIndex: number | null,
  nodes: NodesByStart,
): CodeSpan[] {
  const list = wasm.spansOf(job.ctx, code)
  refreshViews()
  const spans: CodeSpan[] = []
  // Undefined for a node that the compiler made up, which has no span.
  const open: (CodeSpan | undefined)[] = []
  const owners: CodeSpan[] = []
  for (let i = 0, span = intAt(list); i < intAt(list + SpansAt.count); i++, span += SpanAt.SIZE) {
    const start = (intAt(span) - intAt(code)) >> 1
    const end = start + intAt(span + SpanAt.length)
    const from = intAt(span + SpanAt.source)
    const kind = intAt(span + SpanAt.kind)
    if (kind === C.SPAN_NODE_START) {
      const node = nodes.get(from)
      const source = node && { start: node.start, end: node.end }
      const opened: CodeSpan | undefined = source && {
        type: 'node',
        staticIndex,
        start,
        end,
        node: node.id,
        source,
      }
      open.push(opened)
      if (opened) spans.push((owners[owners.length] = opened))
    } else if (kind === C.SPAN_NODE_END) {
      const closed = open.pop() && owners.pop()
      if (closed) closed.end = end
    } else if (owners.length) {
      const { node } = owners[owners.length - 1]
      const source = { start: from, end: from + end - start }
      spans.push({ type: 'expression', staticIndex, start, end, node, source })
    }
  }
  return spans
}

/** The nodes come from another compile of the same template, and are matched by where they start. */
export function readSpans(job: Job, compiled: number, nodes: InspectedNode[]): CodeSpan[] {
  const byStart: NodesByStart = new Map(nodes.map((node) => [node.start, node]))
  const statics = mapList(compiled + CompiledAt.static_functions, (code) => code)
  return [compiled + CompiledAt.render, ...statics].flatMap((code, i) =>
    readFunctionSpans(job, code, i ? i - 1 : null, byStart),
  )
}
