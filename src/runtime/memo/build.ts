// Runs a part's builder, which makes one vnode. The parts inside it stay parts until they are
// settled or lent.
import { lend } from './children'
import { manageComponent } from './components'
import { type Builder, Kind, Part, type Shown } from './part'
import type { VNode } from './vue-internals'

let values: unknown[]
let cursor: number
let lendsChildren: boolean | undefined

/** With `lends`, the children are real vnodes, as a functional component needs them. */
export function build(part: Part, lends?: boolean): unknown {
  const outerValues = values
  const outerCursor = cursor
  const outerLends = lendsChildren
  values = part.values
  cursor = 0
  lendsChildren = lends
  try {
    return part.build!()
  } finally {
    values = outerValues
    cursor = outerCursor
    lendsChildren = outerLends
  }
}

export function nextValue(): unknown {
  const value = values[cursor++]
  if (!(value instanceof Part)) return value
  if (value.kind === Kind.LITERAL) return (value.made = build(value))
  if (value.kind === Kind.VALUE) return value.made
  const nodes = value.kind === Kind.NODES ? value.made : value
  return lendsChildren ? lend(nodes) : nodes
}

/** An element whose inputs are the next `count` of those of the element around it. */
export function nextElement(
  builder: Builder,
  template: string,
  site: number,
  count: number,
): unknown {
  const inputs = values.slice(cursor, (cursor += count))
  const part = new Part(Kind.ELEMENT, template, site, inputs, builder)
  return lendsChildren ? lend(part) : part
}

function trackControl(vnode: VNode, part: Part): void {
  const shown: Shown = { vnode, isUntracked: false }
  // Copies of a vnode share its data, and so its hooks.
  const noteCopy = (_: VNode, patched: VNode): unknown => (shown.isUntracked ||= patched !== vnode)
  vnode.data!.hook = { create: noteCopy, update: noteCopy }
  if (part.shown) part.shown.isUntracked = true
  part.shown = shown
}

export function vnodeOf(part: Part): VNode {
  const vnode = build(part) as VNode
  if (part.key) vnode.key ??= part.key
  // Vue hands a namespace down when it makes the parent, whose name here is that of the namespace.
  if (part.ns) vnode.context._c(part.ns, [vnode])
  if (vnode.componentOptions) manageComponent(vnode, part)
  else if (part.kind === Kind.CONTROL && vnode.data?.domProps) trackControl(vnode, part)
  return vnode
}
