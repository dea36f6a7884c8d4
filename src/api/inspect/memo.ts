// What `memo` does with each node. C remarks on stretches of the plain code, and the spans of that
// code lead back to the nodes and the source.
import { CompiledAt, MEMO_REMARKS, RemarkAt } from '../../../build/generated/layout'
import type { Job } from '../../binding/engine/job'
import { intAt, mapList } from '../../binding/engine/memory'
import { property } from '../../binding/own'
import type { SourceRange } from '../../binding/types'
import type { InspectedNode, Inspection, Json, MemoInput, MemoReasonCode } from '../inspect-types'
import { readFunctionSpans } from './spans'

interface Remark extends SourceRange {
  kind: (typeof MEMO_REMARKS)[number]
}

const COVERS_CONTENT = new Set<string>([
  'opted-out',
  'v-once',
  'inline-template',
  'foreign-object',
  'too-deep',
])

const refuse = (node: InspectedNode, code: MemoReasonCode, cause?: number): unknown =>
  node.memo?.reused &&
  (node.memo = { reused: false, reason: cause === undefined ? { code } : { code, node: cause } })

/** For each unit of the plain code: its innermost node, and where it was copied from, or -1. */
function mapCode(job: Job, plain: number, nodes: InspectedNode[]): [Int32Array, Int32Array] {
  const { length } = job.readOutput(plain)
  const owners = new Int32Array(length)
  const origins = new Int32Array(length).fill(-1)
  const byStart = new Map(nodes.map((node) => [node.start, node]))
  for (const { type, start, end, node, source } of readFunctionSpans(job, plain, null, byStart)) {
    if (type === 'node') owners.fill(node, start, end)
    else for (let at = start; at < end; at++) origins[at] = source.start + at - start
  }
  return [owners, origins]
}

/** The stretches of the template that some code was copied from. */
function sourcesOf(origins: Int32Array): SourceRange[] {
  const ranges: SourceRange[] = []
  for (const origin of origins) {
    const last = ranges[ranges.length - 1]
    if (last?.end === origin) last.end++
    else if (origin >= 0) ranges.push({ start: origin, end: origin + 1 })
  }
  return ranges
}

function applyRemarks(job: Job, compiled: number, nodes: InspectedNode[]): void {
  const [owners, origins] = mapCode(job, compiled + CompiledAt.plain, nodes)
  const remarks = mapList(compiled + CompiledAt.remarks, (at): Remark => ({
    kind: MEMO_REMARKS[intAt(at)],
    start: intAt(at + RemarkAt.start),
    end: intAt(at + RemarkAt.end),
  }))
  const listed = new Set<string>()
  remarks.forEach(({ kind, start, end }, i) => {
    // An alias is declared by one node and is the input of another, which the remark before names.
    const owner = nodes[owners[kind === 'alias' ? remarks[i - 1].start : start]]
    if (kind === 'expression' || kind === 'alias') {
      for (const range of sourcesOf(origins.subarray(start, end))) {
        const key = `${owner.id} ${range.start}`
        const code = job.source.slice(range.start, range.end)
        const input: MemoInput = { type: kind, code, ...range }
        if (owner.memo?.reused && !listed.has(key)) owner.memo.inputs.push(input)
        listed.add(key)
      }
    } else if (kind === 'slot') {
      const { start, end, memo } = owner
      const code = job.source.slice(start, end)
      if (memo?.reused) memo.inputs.push({ type: kind, code, start, end })
    } else if (COVERS_CONTENT.has(kind)) {
      for (const id of new Set(owners.subarray(start, end)))
        refuse(nodes[id], kind as MemoReasonCode, owner.id)
    } else if (kind !== 'none') {
      refuse(owner, kind)
    }
  })
}

/** An element with v-once is a function of its own, which the rewrite never sees. */
function markHoisted({ ast, nodes }: Inspection): void {
  for (const node of nodes) {
    const around = node.parent === null ? undefined : nodes[node.parent].memo
    const fields = node.path.reduce((at, key) => (at as Record<string, Json>)[key], ast as Json)
    if (around && !around.reused && around.reason.code === 'v-once')
      refuse(node, 'v-once', around.reason.node)
    else if (property(fields as { once?: Json }, 'once')) refuse(node, 'v-once', node.id)
  }
}

// Its component calls a scoped slot later, and Vue keeps what v-once made outside a loop.
function holdsBack(parent: InspectedNode, child: InspectedNode, isInLoop: boolean): boolean {
  if (!child.memo || child.memo.reused) return false
  if (child.path[parent.path.length] === 'scopedSlots') return false
  return child.memo.reason.code !== 'v-once' || isInLoop
}

/** Sets `memo` on every node. */
export function readMemo(job: Job, compiled: number, inspection: Inspection, isSsr: boolean): void {
  const { nodes } = inspection
  for (const node of nodes) node.memo = { reused: true, inputs: [] }
  const refusal = isSsr ? 'server' : MEMO_REMARKS[intAt(compiled + CompiledAt.refusal)]
  if (refusal !== 'none') return nodes.forEach((node) => refuse(node, refusal as MemoReasonCode))
  if (nodes.length) applyRemarks(job, compiled, nodes)
  const isRemade = nodes.map(({ memo }) => !memo?.reused)
  markHoisted(inspection)
  for (const node of [...nodes].reverse()) {
    if (node.memo?.reused) node.memo.inputs.sort((a, b) => a.start - b.start)
    const children = node.children.map((id) => nodes[id])
    const culprit = children.find((child) => holdsBack(node, child, isRemade[child.id]))
    if (culprit) refuse(node, 'child', culprit.id)
  }
}
