// Runs a part's builder, which makes one vnode. The parts inside it stay parts until they are
// settled or lent.
import { buildWaiting } from './components'
import { lend } from './lend'
import { type Builder, isArray, isPart, Kind, mapNodes, Part } from './part'
import type { VNode } from './vue-internals'

let current: Part
let cursor: number
let lendsChildren: boolean | undefined

/** With `lends`, the children are real vnodes, as a functional component needs them. */
export function build(part: Part, lends?: boolean): unknown {
  const outer = current
  const outerCursor = cursor
  const outerLends = lendsChildren
  current = part
  cursor = part.start
  lendsChildren = lends
  try {
    return part.build!()
  } finally {
    current = outer
    cursor = outerCursor
    lendsChildren = outerLends
  }
}

export function nextValue(): unknown {
  const value = current.values[cursor++]
  if (!isPart(value)) return value
  if (value.kind === Kind.LITERAL) return build(value)
  if (value.kind === Kind.VALUE) return value.made
  const nodes = value.kind === Kind.NODES ? value.made : value
  if (lendsChildren) return lend(nodes)
  // It may become the element's own list of children, which is changed in place.
  return isArray(nodes) ? mapNodes(nodes, (node) => node) : nodes
}

/** An element whose inputs are the next `count` of those of the element around it. */
export function nextElement(builder: Builder, site: number, count: number): unknown {
  const part = new Part(Kind.INNER, current.values, current.template, site, builder)
  part.start = cursor
  part.end = cursor += count
  return lendsChildren ? lend(part) : part
}

export function vnodeOf(part: Part): VNode {
  const { kind } = part
  const vnode = (kind === Kind.COMPONENT ? (part.made ?? buildWaiting(part)) : build(part)) as VNode
  vnode._part = kind === Kind.INNER ? part.site : part
  if (kind >= Kind.CONTROL) part.shown = vnode
  if (part.key) vnode.key ??= part.key
  // Vue hands a namespace down when it makes the parent, whose name here is that of the namespace.
  if (part.ns) vnode.context._c(part.ns, [vnode])
  return vnode
}
