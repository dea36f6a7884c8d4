// Whether two renders gave a part the same inputs. The newer side comes first.
import { isArray, isPart, Kind, type Nodes, type Part } from './part'
import { letsWait } from './typing'
import type { Instance, VNode } from './vue-internals'

export const isIdentical = (value: unknown, old: unknown): boolean =>
  value === old && (value !== 0 || 1 / value === 1 / (old as number))

const isText = (node: unknown): boolean =>
  !!node && !(node as VNode).tag && !(node as VNode).asyncFactory && !isArray(node)

/** What a <slot> gave, in a form that can be compared with what it gives next time. */
export function slotContent(nodes: Nodes | undefined, vm: Instance): unknown {
  if (!isArray(nodes) || nodes._isVList) return nodes
  const copy: Nodes = nodes.slice()
  // A new text vnode gets its `elm` from a patch, even if its text is the same.
  if (nodes.some(isText)) copy._slots = vm.$slots
  return copy
}

/** Vue skips a slot's vnode that comes again, unless the page has a copy of it instead. */
const isInPlace = (node: VNode): boolean => node._place?.children[node._place.index] === node

function sameNodes(nodes: unknown, olds: unknown): boolean {
  if (isPart(nodes)) return samePart(nodes, olds)
  if (isArray(nodes)) {
    // A render makes its own arrays anew. One that it kept is a slot's, and may have been edited.
    if (nodes === olds || !isArray(olds) || nodes.length !== olds.length) return false
    for (let i = 0; i < nodes.length; i++) if (!sameNodes(nodes[i], olds[i])) return false
    return (nodes as Nodes)._slots === (olds as Nodes)._slots
  }
  const node = nodes as VNode
  const old = olds as VNode
  if (isText(node) && isText(old)) return node.text === old.text && node.isComment === old.isComment
  return node === old && (!node || node.isStatic || isInPlace(node))
}

/** Whether a patch would leave the element's DOM properties as they are. */
function showsItsProps({ elm, data }: VNode): boolean {
  const props = elm && data?.domProps
  for (const name in props) {
    const value = props[name] ?? ''
    // It turns `value` into text, and puts that back if the user has typed over it.
    if (name === 'value' && (Object(value) === value || elm!.value !== String(value))) return false
    // Up to Vue 2.6.10 it also empties what is unset, such as a `checked`.
    if (value === '' && elm![name]) return false
  }
  return true
}

export const sameSite = (part: Part, old: unknown): old is Part =>
  isPart(old) && part.kind === old.kind && part.site === old.site && part.template === old.template

export function sameInputs(part: Part, old: Part): boolean {
  const { values } = part
  const olds = old.values
  if (values.length !== olds.length) return false
  for (let i = part.start; i < part.end; i++) {
    const value = values[i]
    if (!isIdentical(value, olds[i]) && !(isPart(value) && samePart(value, olds[i]))) return false
  }
  return true
}

/** Whether the vnodes that were made for `old` can stand for `part`. */
export function samePart(part: Part, old: unknown): boolean {
  const { kind } = part
  if (part.mustPatch || !sameSite(part, old)) return false
  // Each element around a list asks again, so a difference is remembered.
  if (kind === Kind.NODES) return !(part.mustPatch = !sameNodes(part.made, old.made))
  if ((kind === Kind.COMPONENT && !part.renderer) || !sameInputs(part, old)) return false
  if (kind !== Kind.CONTROL && kind !== Kind.COMPONENT) return true
  // There is none in content that its component has not shown.
  const shown = (part.shown = old.shown)
  return kind === Kind.CONTROL ? !shown || showsItsProps(shown) : letsWait(part, old, shown)
}
