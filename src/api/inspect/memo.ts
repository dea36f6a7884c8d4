// What `memo` does with each node. The plan remarks on the nodes that have code of their own. What
// follows for those around and inside them is added here, where they nest as they were written.
import {
  CompiledAt,
  MEMO_REMARKS,
  MemoExplanationAt,
  RangeAt,
} from '../../../build/generated/layout'
import type { Job } from '../../binding/engine/job'
import { intAt, mapList, refreshViews, wasm } from '../../binding/engine/memory'
import type { SourceRange } from '../../binding/types'
import type { InspectedNode, MemoReasonCode } from '../inspect-types'

interface Remark extends SourceRange {
  kind: (typeof MEMO_REMARKS)[number]
  /** Where its node starts. */
  node: number
}

const COVERS_CONTENT = new Set<MemoReasonCode>([
  'opted-out',
  'v-once',
  'inline-template',
  'foreign-object',
  'too-deep',
])

function readRemarks(job: Job, compiled: number): Remark[] {
  const list = wasm.explainMemo(job.ctx, compiled)
  refreshViews()
  return mapList(list, (at) => ({
    kind: MEMO_REMARKS[intAt(at)],
    node: intAt(at + MemoExplanationAt.node),
    start: intAt(at + MemoExplanationAt.source),
    end: intAt(at + MemoExplanationAt.source + RangeAt.end),
  }))
}

/** The first reason stands. `cause` is the node that the reason is about. */
function refuse(node: InspectedNode, code: MemoReasonCode, cause?: number): void {
  if (node.memo?.reused)
    node.memo = { reused: false, reason: cause === undefined ? { code } : { code, node: cause } }
}

/** Returns the nodes that Vue keeps by itself, and which therefore stop no other. */
function applyRemarks(job: Job, remarks: Remark[], nodes: InspectedNode[]): Set<InspectedNode> {
  const byStart = new Map(nodes.map((node) => [node.start, node]))
  const hoisted = new Set<InspectedNode>()
  const listed = new Set<string>()
  for (const { kind, node: nodeStart, start, end } of remarks) {
    const node = byStart.get(nodeStart)
    if (!node?.memo?.reused) continue
    if (kind === 'expression' || kind === 'alias' || kind === 'slot') {
      if (listed.has(`${node.id} ${start}`)) continue
      listed.add(`${node.id} ${start}`)
      node.memo.inputs.push({ type: kind, code: job.source.slice(start, end), start, end })
    } else if (kind === 'component') {
      node.memo.whileTyping = true
    } else {
      if (kind === 'hoisted') hoisted.add(node)
      const code = (kind === 'hoisted' ? 'v-once' : kind) as MemoReasonCode
      refuse(node, code, COVERS_CONTENT.has(code) ? node.id : undefined)
    }
  }
  return hoisted
}

function coverContent(nodes: InspectedNode[]): void {
  for (const node of nodes) {
    const around = node.parent === null ? undefined : nodes[node.parent].memo
    if (around && !around.reused && COVERS_CONTENT.has(around.reason.code))
      node.memo = { reused: false, reason: { ...around.reason } }
  }
}

function limitAncestors(nodes: InspectedNode[], hoisted: Set<InspectedNode>): void {
  for (const parent of [...nodes].reverse()) {
    for (const id of parent.children) {
      const { memo, path } = nodes[id]
      // Its component calls a scoped slot later.
      if (path[parent.path.length] === 'scopedSlots' || hoisted.has(nodes[id])) continue
      if (!memo?.reused) refuse(parent, 'child', id)
      else if (memo.whileTyping && parent.memo?.reused) parent.memo.whileTyping = true
    }
  }
}

/** Sets `memo` on every node. */
export function readMemo(job: Job, compiled: number, nodes: InspectedNode[], isSsr: boolean): void {
  for (const node of nodes) node.memo = { reused: true, inputs: [] }
  const refusal = isSsr ? 'server' : MEMO_REMARKS[intAt(compiled + CompiledAt.refusal)]
  if (refusal !== 'none') return nodes.forEach((node) => refuse(node, refusal as MemoReasonCode))
  const hoisted = applyRemarks(job, readRemarks(job, compiled), nodes)
  coverContent(nodes)
  limitAncestors(nodes, hoisted)
  for (const { memo } of nodes) if (memo?.reused) memo.inputs.sort((a, b) => a.start - b.start)
}
