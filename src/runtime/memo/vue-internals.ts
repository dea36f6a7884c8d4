// What the helper uses of Vue 2.6 and 2.7, and the fields that it adds.
import type { Part, Template } from './part'

export type Bag = Record<string, unknown>

export interface ComponentOptions {
  Ctor: unknown
  tag?: string
  propsData?: Bag
  listeners?: Bag
  children?: VNode[]
}

export type VNodeHook = ((old: VNode, vnode: VNode) => void) & { _merged?: boolean }

export interface VNode {
  tag?: string
  key?: unknown
  ns?: string
  data?: { attrs?: Bag; domProps?: Bag; scopedSlots?: Bag; hook?: Record<string, VNodeHook> }
  children?: VNode[]
  text?: string
  isComment: boolean
  isStatic: boolean
  elm?: Bag
  context: Instance
  /** Set on what a functional component returns. */
  fnContext?: Instance
  parent?: VNode
  asyncFactory?: { resolved?: unknown }
  componentOptions?: ComponentOptions
  componentInstance?: Instance

  /** What it was built from. An inner element has only its site, as the part around has the rest. */
  _part?: Part | number
  /** Of a slot's vnode: where it was last put. */
  _place?: { children: VNode[]; index: number }
}

export interface DepClass {
  new (): { constructor: DepClass; addSub(subscriber: object): void }
  /** The watcher that is running, if any. */
  target?: Instance['_watcher']

  _memoShapes?: { id: number; update(): void; changes: number }
}

export interface Observer {
  dep: InstanceType<DepClass>

  /** The count of changes when the helper last looked at it. */
  _seenAt?: number
}

export interface Instance {
  $el: Node
  $options: {
    /** Wrappers that call `fns`. */
    _parentListeners?: Record<string, { fns?: unknown } | undefined>
    _parentVnode: VNode
    staticRenderFns: unknown
  }
  $parent?: Instance
  $root: Instance
  $slots: unknown
  $vnode?: VNode
  $on(event: string, listener: () => void): void
  $off(event: string, listener: () => void): void
  $nextTick(callback: () => void): void
  _self: Instance
  _data: { __ob__?: Observer }
  _c(tag: string, dataOrChildren: unknown): VNode
  _m(index: number, isInLoop: boolean): VNode
  _vnode: VNode
  _watcher: { vm?: Instance; update(): void }

  /** By their tokens. */
  _memoTemplates?: Record<string, Template>
}

/** There is none on the server, or for a `this` that is no instance. */
export const depClassOf = (vm: Instance): DepClass | undefined => vm._data?.__ob__?.dep.constructor
