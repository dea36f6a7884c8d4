// Lists the vnodes of the page, each with where it came from.
import Vue, { type VNode } from 'vue'
import type { VnodeRow } from '../messages'

type Origin = VnodeRow['origin']

/** With the private parts of an instance and a vnode. */
type Instance = Vue & {
  _vnode: MarkedVnode
  _staticTrees: unknown[] | null
  _events: Record<string, unknown[] | undefined>
}
type MarkedVnode = VNode & {
  isOnce: boolean
  /** Vue copies this field to a vnode's clones, and reads it only on the server. */
  asyncMeta?: { storedIn: number }
}

/** Vnodes, their components' options and their DOM nodes, from earlier updates. */
const seen = new WeakSet<object>()
let waited = new Set<Vue>()
let update = 0

const renderStatic = Vue.prototype._m
Vue.prototype._m = function (this: Instance, index: number, isInFor?: boolean): unknown {
  // Inside v-for, Vue stores the tree but never reads it back.
  const isStored = !isInFor && !this._staticTrees?.[index]
  const tree: unknown = renderStatic.call(this, index, isInFor)
  // A <template> or v-for gives a list.
  for (const vnode of (isStored ? [tree].flat(Infinity) : []) as MarkedVnode[])
    if (vnode) vnode.asyncMeta = { storedIn: update }
  return tree
}

/** Until it has caught up, `memo` listens for the end of an instance that has passed a component over. */
const isBehind = ({ _events }: Instance): boolean => Boolean(_events['hook:destroyed']?.length)

/** To be called once after each update. It enters components, where slots have their content. */
export function listVnodes(root: Vue, rendered: Set<Vue>): VnodeRow[] {
  const rows: VnodeRow[] = []
  const shown: (object | undefined)[] = []
  const waiting = new Set<Vue>()

  function originOf(vnode: MarkedVnode, owner: Instance): Origin {
    const { componentInstance: component, componentOptions, isOnce, elm } = vnode
    if (isOnce && !seen.has(vnode) && elm && seen.has(elm)) return 'once'
    if (component && seen.has(componentOptions!) && isBehind(owner)) {
      if (rendered.has(owner) || waited.has(component)) return (waiting.add(component), 'waiting')
    }
    if (component && waited.has(component)) return 'caught-up'
    return seen.has(vnode) ? 'reused' : 'created'
  }

  /** `whole` is the origin of a tree around it that Vue treats as one. */
  function visit(vnode: MarkedVnode, depth: number, owner: Instance, whole?: Origin): void {
    const { asyncMeta: mark, componentOptions } = vnode
    if (mark) whole = mark.storedIn === update ? 'stored' : 'cached'
    const origin = whole ?? originOf(vnode, owner)
    const tag = componentOptions?.tag ?? vnode.tag
    const type = tag ? 'element' : vnode.isComment ? 'comment' : 'text'
    rows.push({ depth, type, origin, label: tag ?? vnode.text ?? '' })
    shown.push(vnode, componentOptions, vnode.elm)
    // A component renders on its own, whatever became of its placeholder.
    const inner = vnode.componentInstance as Instance | undefined
    if (inner?._vnode) visit(inner._vnode, depth + 1, inner)
    for (const child of vnode.children ?? [])
      visit(child as MarkedVnode, depth + 1, owner, origin === 'once' ? origin : whole)
  }

  const { _vnode } = root as Instance
  if (_vnode) visit(_vnode, 0, root as Instance)
  for (const it of shown) if (it) seen.add(it)
  waited = waiting
  update++
  return rows
}
