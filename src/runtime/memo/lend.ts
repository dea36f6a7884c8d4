// Vnodes that other code gets before Vue's patch does: slot content, or a render's result. That code
// may edit, move, drop or repeat them, so they are always new. Their children stay parts until they
// are read, and reuse resumes there if the reader is the patch.
import { vnodeOf } from './build'
import { partOf, settle } from './children'
import { isArray, isPart, Kind, mapNodes, type Part } from './part'
import { depClassOf, type VNode } from './vue-internals'

interface Deferred extends VNode {
  /** What it is built from, until its children are first read. */
  _pending: Part | undefined
  _children: VNode[] | undefined
  /** No code but the patch has had the children. */
  _isPrivate: boolean
  _isRootInsert: boolean
}

/** The vnode whose children Vue is about to read, and the one that it has paired it with. */
let patched: Deferred | undefined
let patchedAgainst: Deferred | undefined

function resolve(vnode: Deferred, part: Part): void {
  const old = patchedAgainst
  vnode._isPrivate = patched === vnode
  vnode._pending = patched = patchedAgainst = undefined
  if (!vnode._isPrivate) vnode._children = lend(vnode._children)
  else if (old?._isPrivate) settle(vnode._children!, old._children, partOf(old, part))
  else settle(vnode._children!)
}

const noteTurn = (vnode: Deferred): unknown => vnode._pending && (patched = vnode)

// Patching sets `elm`, and reads the new vnode's `isStatic`, the old one's children and then the new
// one's. Creating sets `isRootInsert` before it reads them.
const SIGNALS: PropertyDescriptorMap & ThisType<Deferred> = {
  isStatic: {
    get() {
      if (this.elm) noteTurn(this)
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
      noteTurn(this)
    },
  },
}

const CHILDREN: PropertyDescriptor & ThisType<Deferred> = {
  get() {
    if (this._pending) resolve(this, this._pending)
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- a note for the next getter
    else if (patched?.elm && patched.elm === this.elm) patchedAgainst = this
    // A render may edit or repeat what it reads. Other readers, such as devtools, only look.
    else if (depClassOf(this.context)?.target) this._isPrivate = false
    return this._children
  },
  set(children) {
    this._children = children
    this._pending = undefined
    this._isPrivate = false
  },
  enumerable: true,
  configurable: true,
}

let prototype: object | undefined

/** A copy, since an accessor in place of a field makes an object slow for all of Vue's code. */
export function deferChildren(vnode: VNode, part: Part): VNode {
  if (!vnode.children?.some(isPart)) return vnode
  const VNode = vnode.constructor as new () => VNode
  if (!(prototype instanceof VNode)) prototype = Object.create(new VNode(), SIGNALS)
  const copy: Deferred = Object.create(prototype!)
  // Libraries spread vnodes, and know one by its own `componentOptions`.
  copy.tag = vnode.tag
  copy.data = vnode.data
  copy.key = vnode.key
  copy.ns = vnode.ns
  copy.context = vnode.context
  copy.elm = copy.parent = copy.componentOptions = undefined
  copy.isComment = copy._isPrivate = false
  copy._isRootInsert = true
  copy._part = vnode._part
  copy._pending = part
  copy._children = vnode.children
  if (part.shown === vnode) part.shown = copy
  return Object.defineProperty(copy, 'children', CHILDREN)
}

/** Nodes, with a new vnode for each part among them. */
export function lend<Lent = VNode[]>(nodes: unknown): Lent {
  if (isArray(nodes)) return mapNodes(nodes, lend) as Lent
  if (!isPart(nodes)) return nodes as Lent
  const vnode = deferChildren(vnodeOf(nodes), nodes) as Deferred
  // A bare site has a meaning only under the element that it was built for.
  if (nodes.kind === Kind.INNER) vnode._part = vnode._pending
  return vnode as Lent
}
