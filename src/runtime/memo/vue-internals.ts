// What the helper uses of Vue 2.6 and 2.7, and the fields that it adds to vnodes.
import type { Part } from './part'

export type Bag = Record<string, unknown>

/** One of the wrappers that Vue puts around listeners. It calls `fns`. */
export interface Invoker {
  fns?: unknown
}

export interface Constructor {
  cid?: number
  options: { functional?: boolean; props?: Bag }
  /** Of an async component's factory. */
  resolved?: Constructor
  error?: boolean
}

export interface ComponentOptions {
  Ctor: Constructor
  tag?: string
  propsData?: Bag
  listeners?: Record<string, Invoker>
  children?: VNode[]

  /** Until some code reads `children`. */
  _parts?: VNode[]
  _children?: VNode[]
}

export type VNodeHook = ((first: VNode, second: VNode) => void) & { _merged?: boolean }

export interface VNodeData {
  class?: unknown
  staticClass?: string
  style?: unknown
  attrs?: Bag
  domProps?: Bag
  scopedSlots?: Bag
  hook?: Record<string, VNodeHook>
}

export interface Place {
  children: VNode[]
  index: number
}

export interface VNode {
  tag?: string
  key?: unknown
  ns?: string
  data?: VNodeData
  children?: VNode[]
  text?: string
  isComment: boolean
  isStatic: boolean
  elm?: Bag
  context: Instance
  parent?: VNode
  asyncFactory?: unknown
  componentOptions?: ComponentOptions
  componentInstance?: Instance

  /** What it was built from. Set only if no other code had it before Vue's patch did. */
  _part?: Part
  /** Of a slot's vnode: where it was last put. */
  _place?: Place
  /** What its component was last given. */
  _given?: unknown[]
}

export type CreateElement = (tag: string, dataOrChildren: unknown) => VNode

export interface Instance {
  $options: {
    components: Bag
    _base: { extend(options: unknown): Constructor }
    _parentVnode: VNode
    staticRenderFns: unknown
  }
  $parent?: Instance
  $slots: unknown
  $vnode: VNode
  $forceUpdate(): void
  $nextTick(callback: () => void): void
  _self: Instance
  _c: CreateElement
  _m(index: number, isInLoop: boolean): VNode
  /** Returns `_vnode` again if the render throws. */
  _render(): VNode
  _vnode: VNode
  _watcher: { before(): void }
}
