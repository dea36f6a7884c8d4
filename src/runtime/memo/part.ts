// A render evaluates its expressions into parts. A part becomes a vnode only when one is needed,
// so nothing is cached but the tree that Vue holds anyway.
import type { Bag, DepClass, Instance, VNode } from './vue-internals'

/** One template, as one instance renders it. */
export interface Template {
  vm: Instance
  Dep: DepClass | undefined
  /** A builder may run after the instance has been given those of another template. */
  staticRenderFns: unknown
  /** By site: the tag that last gave a component with an instance. */
  statefulTags: unknown[]
}

export const enum Kind {
  ELEMENT,
  /** An element whose inputs are among those of the part around it. */
  INNER,
  /** An element that may have DOM properties. */
  CONTROL,
  /** `made` is its vnode, unless that is put off. */
  COMPONENT,
  /** A literal that a component is given. It is made when it is read. */
  LITERAL,
  /** `made` is the value, and `values` are what it is compared by. */
  VALUE,
  /** `made` is what v-for, v-if or a slot gave: parts and vnodes, in arrays of any depth. */
  NODES,
}

export type Builder = () => unknown

export const NONE: never[] = []

export class Part {
  // With these three, a part stands in for its vnode while Vue normalizes a list of children.
  declare tag: string
  declare key: unknown
  declare ns: string | undefined

  /** Its inputs among `values`. An inner element shares those of the part around it. */
  start = 0
  end: number
  declare made: unknown
  /** Of a control or a component: the vnode that is in the page for it. */
  declare shown: VNode | undefined
  /** Its vnode is never reused: it has a directive, or is known to differ. */
  declare mustPatch: boolean | undefined
  /** Of a component: the count of changes in shapes.ts, when it was evaluated. */
  declare changes: number | undefined
  /** Of a component that may wait: the instance whose render evaluated it. */
  declare renderer: Instance | undefined

  /** `build` reads `values` in order, and any that are left only compare. */
  constructor(
    readonly kind: Kind,
    readonly values: unknown[] = NONE,
    readonly template?: Template,
    readonly site?: number,
    readonly build?: Builder,
  ) {
    this.end = values.length
  }
}
Part.prototype.tag = 'part'

/** Vue marks what v-for gave. `_slots` is set on what a <slot> gave, if that holds text. */
export type Nodes = unknown[] & { _isVList?: boolean; _slots?: unknown }

export const isPart = (value: unknown): value is Part => value instanceof Part

export const isArray = Array.isArray as (value: unknown) => value is unknown[]

export const isObject = (value: unknown): value is Bag => !!value && typeof value === 'object'

export function mapNodes(nodes: Nodes, change: (node: unknown) => unknown): Nodes {
  const list: Nodes = nodes.map(change)
  if (nodes._isVList) list._isVList = true
  return list
}

function holding(made: unknown, part: Part): Part {
  part.made = made
  return part
}

export const nodesPart = (nodes: unknown): Part =>
  isPart(nodes) ? nodes : holding(nodes, new Part(Kind.NODES))

/** A value that is compared by others. */
export const valuePart = (made: unknown, values: unknown[]): Part =>
  holding(made, new Part(Kind.VALUE, values))
