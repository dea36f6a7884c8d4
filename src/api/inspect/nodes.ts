// The tree as JSON, and the flat list of its nodes with their static marks.
import { AttrAt, ExplanationAt, NodeAt, STATIC_REASONS } from '../../../build/generated/layout'
import type { ASTElement, ASTNode } from '../../binding/ast-types'
import type { Job } from '../../binding/engine/job'
import { intAt, refreshViews, wasm } from '../../binding/engine/memory'
import type { InspectedNode, Json, StaticReason } from '../inspect-types'
import { hasOwn, property } from '../../binding/own'
import type { PlainTree } from '../../binding/tree/plain-tree'
import { exactRange, type TokenLog } from './tokens'

type Path = (string | number)[]

export function toJson(root: ASTElement): { [key: string]: Json } {
  const cycles = new Set<unknown>()
  const text = JSON.stringify(root, function (this: object, key: string, value: unknown) {
    const isNode = hasOwn(this, 'type') && typeof (this as ASTNode).type === 'number'
    if (isNode && key === 'ifConditions') cycles.add((value as unknown[])[0])
    return (isNode && key === 'parent') || (key === 'block' && cycles.has(this)) ? undefined : value
  })
  return JSON.parse(text)
}

function collectPaths(node: ASTNode, path: Path, paths: Map<object, Path>): void {
  paths.set(node, path)
  if (node.type !== 1) return
  node.children.forEach((child, i) => collectPaths(child, [...path, 'children', i], paths))
  for (const [name, slot] of Object.entries(property(node, 'scopedSlots') ?? {}))
    collectPaths(slot, [...path, 'scopedSlots', name], paths)
  property(node, 'ifConditions')?.forEach(({ block }, i) => {
    if (i) collectPaths(block, [...path, 'ifConditions', i, 'block'], paths)
  })
}

function typeOf(node: ASTNode): InspectedNode['type'] {
  if (node.type === 3) return property(node, 'isComment') ? 'comment' : 'text'
  return node.type === 1 ? 'element' : 'expression'
}

function markOf(node: ASTNode): InspectedNode['mark'] {
  if (node.type === 1 && property(node, 'staticRoot')) return 'static-root'
  return property(node, 'static') ? 'static' : 'dynamic'
}

function reasonFor(job: Job, node: number, parent: number, ids: Map<number, number>): StaticReason {
  const explanation = wasm.explain(job.ctx, node, parent)
  refreshViews()
  const reason: StaticReason = { code: STATIC_REASONS[intAt(explanation)] }
  const attr = intAt(explanation + ExplanationAt.attr)
  if (attr && exactRange(attr + AttrAt.place).start >= 0)
    reason.attribute = { name: job.readString(attr), ...exactRange(attr + AttrAt.place) }
  const culprit = ids.get(intAt(explanation + ExplanationAt.node))
  if (culprit !== undefined) reason.node = culprit
  return reason
}

/** Lists the nodes that were written in the template and are in the tree. Gives tokens their ids. */
export function listNodes(
  job: Job,
  tree: PlainTree,
  root: ASTElement,
  log: TokenLog,
): InspectedNode[] {
  const paths = new Map<object, Path>()
  collectPaths(root, [], paths)
  const nodes: InspectedNode[] = []
  const ids = new Map<number, number>()
  log.tokens.forEach((token, index) => {
    const address = log.nodes[index]
    const node = (address ? tree.nodeAt(address) : undefined) as ASTNode | undefined
    const path = node && paths.get(node)
    if (!node || !path) return
    token.node = ids.get(address) ?? nodes.length
    if (ids.has(address)) return
    const around =
      token.stack[token.stack.length - (token.stack[token.stack.length - 1] === index ? 2 : 1)]
    const parent = ids.get(log.nodes[around]) ?? null
    if (parent !== null) nodes[parent].children.push(nodes.length)
    ids.set(address, nodes.length)
    nodes.push({
      id: nodes.length,
      type: typeOf(node),
      label: node.type === 1 ? node.tag : node.text,
      ...exactRange(address + NodeAt.place),
      parent,
      children: [],
      path,
      mark: markOf(node),
      reason: { code: 'not-optimized' },
    })
  })
  const addresses = [...ids.keys()]
  for (const node of nodes)
    node.reason = reasonFor(
      job,
      addresses[node.id],
      node.parent === null ? 0 : addresses[node.parent],
      ids,
    )
  return nodes
}
