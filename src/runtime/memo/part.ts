// A render evaluates its expressions into parts. A part becomes a vnode only when one is needed,
// so nothing is cached but the tree that Vue holds anyway.
import type { Bag, VNode } from './vue-internals'

export const enum Kind {
  ELEMENT,
  /** An element that may have DOM properties, or a component. */
  CONTROL,
  /** A literal that a component is given. It is made when it is read. */
  LITERAL,
  /** `made` is the value, and `values` are what it is compared by. */
  VALUE,
  /** `made` is what v-for, v-if or a slot gave: parts and vnodes, in arrays of any depth. */
  NODES,
}

export type Builder = () => unknown

/** What the page shows for a control. */
export interface Shown {
  vnode?: VNode
  /** The page may differ from the vnode in ways that cannot be seen. */
  isUntracked?: boolean
}

export class Part {
  // With these three, a part stands in for its vnode while Vue normalizes a list of children.
  declare tag: string
  declare key: unknown
  declare ns: string | undefined

  declare shown: Shown | undefined
  declare hasChanged: boolean | undefined

  /**
   * `template` and `site` are its place: a token, and an index. `build` reads `values` in order, and
   * any that are left only compare.
   */
  constructor(
    readonly kind: Kind,
    readonly template: string,
    readonly site: number,
    readonly values: unknown[],
    readonly build?: Builder,
    public made?: unknown,
  ) {}
}
Part.prototype.tag = 'part'

export const isArray = Array.isArray as (value: unknown) => value is unknown[]

export const isObject = (value: unknown): value is Bag => !!value && typeof value === 'object'

export const nodesPart = (nodes: unknown): Part =>
  nodes instanceof Part ? nodes : new Part(Kind.NODES, '', 0, [], undefined, nodes)

/** A value that is compared by others. */
export const valuePart = (values: unknown[], made?: unknown): Part =>
  new Part(Kind.VALUE, '', 0, values, undefined, made)
