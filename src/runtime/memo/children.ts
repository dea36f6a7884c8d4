// Turns the parts among an element's children into vnodes. A vnode is mutable, so last render's is
// used again only where Vue's diff is sure to pair it with itself, and no other code can edit it.
import { vnodeOf } from './build'
import { samePart } from './compare'
import { isForced, recordOf } from './instances'
import { isArray, Part } from './part'
import type { Place, VNode } from './vue-internals'

type Child = VNode | Part

/** Of a vnode that may be in two places, or in none. */
const ANYWHERE: Place = { children: [], index: 0 }

const inputType = ({ tag, data }: VNode): unknown =>
  tag === 'input' && !!data && !!data.attrs && data.attrs.type

/** True only if Vue would patch one against the other. */
const isMatch = (vnode: VNode, old: VNode): boolean =>
  vnode.key === old.key &&
  vnode.tag === old.tag &&
  vnode.isComment === old.isComment &&
  vnode.asyncFactory === old.asyncFactory &&
  !vnode.data === !old.data &&
  inputType(vnode) === inputType(old)

const canReuse = (parent: VNode, part: Child, old: VNode): boolean =>
  !isForced() && old.context === parent.context && samePart(part, old._part)

/** Vue gives an unkeyed item of a list a key that depends on the list's place. */
const keepsKey = (part: Child, old: VNode): boolean =>
  old.key === part.key || old.key != old._part!.key

function byUniqueKey(vnodes: VNode[], start: number): Record<string, VNode | false> {
  const found = Object.create(null)
  for (let i = start; i < vnodes.length; i++) {
    const key = vnodes[i]?.key as string
    if (key != null) found[key] = !(key in found) && vnodes[i]
  }
  return found
}

/** The children of `parent`, which Vue is about to patch against `olds`, or else to create. */
function settle(parent: VNode, parts: Child[], olds: VNode[] = []): VNode[] {
  // Vue pairs children in order for as long as they match, and after that by their keys.
  let inOrder = 0
  const children = parts.map((part, i) => {
    const old = inOrder === i && olds[i]
    if (old && canReuse(parent, part, old) && keepsKey(part, old)) return olds[inOrder++]
    const child = part instanceof Part ? vnodeOf(part) : part
    if (old && isMatch(child, old)) inOrder++
    return child
  })
  const hasMoves = inOrder < olds.length && inOrder < parts.length
  const newByKey = hasMoves && byUniqueKey(children, inOrder)
  const oldByKey = hasMoves && byUniqueKey(olds, inOrder)
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i]
    const child = children[i]
    if (child === part && child.tag)
      child._place =
        !child._place || child._place.children === olds ? { children, index: i } : ANYWHERE
    if (child === olds[i] || child === part) continue
    const key = child.key as string
    let old = i < inOrder ? olds[i] : newByKey && oldByKey && newByKey[key] && oldByKey[key]
    if (old && !isMatch(child, old)) old = false
    child._part = part as Part
    if (old && i >= inOrder && canReuse(parent, part, old)) children[i] = old
    else if (hasMoves && !old && key == null) deferChildren(child)
    else if (child.children)
      child.children = settle(child, child.children, old ? old.children : undefined)
  }
  return children
}

interface Deferred extends VNode {
  /** Until the children are first read. */
  _parts: Child[] | undefined
  _children: VNode[] | undefined
  _isRootInsert: boolean
}

let patched: Deferred | undefined
let patchedAgainst: VNode[] | undefined

function resolve(vnode: Deferred, children: VNode[] | undefined): void {
  vnode._children = children
  vnode._parts = patched = patchedAgainst = undefined
}

// Patching reads the new vnode's `isStatic`, the old one's children and then the new one's, which
// tells which two it has paired. Creating sets `isRootInsert` first. Any other reader may edit.
const DEFERRED: PropertyDescriptorMap & ThisType<Deferred> = {
  isStatic: {
    get() {
      // eslint-disable-next-line @typescript-eslint/no-this-alias -- a note for the next getter
      if (this._parts && this.elm) patched = this
      return false
    },
    // v-once around a <slot> marks its content.
    set(value) {
      Object.defineProperty(this, 'isStatic', { value, writable: true })
    },
  },
  isRootInsert: {
    get() {
      return this._isRootInsert
    },
    set(value) {
      this._isRootInsert = value
      if (this._parts) resolve(this, settle(this, this._parts))
    },
  },
  children: {
    get() {
      const parts = this._parts
      if (parts) resolve(this, patched === this ? settle(this, parts, patchedAgainst) : lend(parts))
      else if (patched && patched.elm === this.elm) patchedAgainst = this._children
      return this._children
    },
    set(children) {
      resolve(this, children)
    },
  },
}

function deferChildren(vnode: VNode): void {
  const parts: Child[] | undefined = vnode.children
  if (!parts?.some((part) => part instanceof Part)) return void lend(parts)
  const deferred = vnode as Deferred
  deferred._parts = parts
  deferred._isRootInsert = true
  Object.defineProperties(vnode, DEFERRED)
}

type List = unknown[] & { _isVList?: boolean }

/** What a <slot> gave, in a form that can be compared with what it gives next time. */
export const slotContent = (nodes: List | undefined): unknown =>
  isArray(nodes) && !nodes._isVList ? nodes.slice() : nodes

/** New vnodes that other code may edit, move, drop or repeat: slot content, or a render's result. */
export function lend<Lent = VNode[]>(nodes: unknown): Lent {
  if (isArray(nodes)) {
    const list: List = nodes.map(lend)
    list._isVList = (nodes as List)._isVList
    return list as Lent
  }
  if (!(nodes instanceof Part)) {
    // Where a slot's vnode goes from here is not known.
    if ((nodes as VNode | undefined)?.tag) (nodes as VNode)._place = ANYWHERE
    return nodes as Lent
  }
  const vnode = vnodeOf(nodes)
  recordOf(vnode.context)
  deferChildren(vnode)
  return vnode as Lent
}
