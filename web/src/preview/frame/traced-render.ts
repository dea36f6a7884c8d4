// Lists the vnodes of the page, each with where it came from.
import type Vue from 'vue'
import type { VNode } from 'vue'
import type { VnodeRow } from '../messages'

type Origin = VnodeRow['origin']

/** The private parts of an instance and a vnode. */
interface Instance {
  _vnode: MarkedVnode
  _m: (index: number, isInFor?: boolean) => VNode | VNode[]
}
type MarkedVnode = VNode & { isOnce: boolean; isCloned: boolean; fnContext?: Vue }

const seen = new WeakSet<VNode>()
/** For each tree in the static cache, whether an earlier update put it there. */
const statics = new WeakMap<VNode, boolean>()
/** The keys of the `v-once` trees in the last update. */
let onceKeys = new Set<VNode['key']>()

export function traceStaticCache(instance: Vue): void {
  const traced = instance as unknown as Instance
  const renderStatic = traced._m
  onceKeys = new Set()
  traced._m = (index, isInFor) => {
    const tree = renderStatic.call(traced, index, isInFor)
    // Inside v-for, Vue stores the tree but never reads it back. A <template> or v-for gives a list.
    const vnodes = isInFor ? [] : ([tree].flat(Infinity) as VNode[])
    for (const vnode of vnodes) if (vnode) statics.set(vnode, statics.has(vnode))
    return tree
  }
}

function originOf(vnode: MarkedVnode, inherited: Origin): Origin {
  if (statics.has(vnode)) return statics.get(vnode) || seen.has(vnode) ? 'cached' : 'stored'
  if (inherited !== 'created') return inherited
  if (seen.has(vnode)) return 'reused'
  // Vue copies a cached tree to put it back into the page.
  if (vnode.isStatic && vnode.isCloned && !vnode.fnContext) return 'cached'
  return vnode.isOnce && onceKeys.has(vnode.key) ? 'once' : 'created'
}

/** To be called once after each update. It enters components, where slots have their content. */
export function listVnodes(instance: Vue): VnodeRow[] {
  const rows: VnodeRow[] = []
  const keys = new Set<VNode['key']>()
  function visit(vnode: MarkedVnode, depth: number, inherited: Origin): void {
    const origin = originOf(vnode, inherited)
    seen.add(vnode)
    if (vnode.isOnce) keys.add(vnode.key)
    const tag = vnode.componentOptions?.tag ?? vnode.tag
    const type = tag ? 'element' : vnode.isComment ? 'comment' : 'text'
    rows.push({ depth, type, origin, label: tag ?? vnode.text ?? '' })
    // A component renders on its own, whatever became of its placeholder.
    const inner = (vnode.componentInstance as Instance | undefined)?._vnode
    if (inner) visit(inner, depth + 1, 'created')
    for (const child of vnode.children ?? []) visit(child as MarkedVnode, depth + 1, origin)
  }
  const root = (instance as unknown as Instance)._vnode
  if (root) visit(root, 0, 'created')
  onceKeys = keys
  return rows
}
