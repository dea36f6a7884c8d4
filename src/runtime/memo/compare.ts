// Whether two renders gave a part the same inputs. The newer side comes first.
import { isArray, Kind, Part, type Shown } from './part'
import type { VNode } from './vue-internals'

export function sameValues(values: unknown[], olds: unknown[]): boolean {
  if (values.length !== olds.length) return false
  for (let i = 0; i < values.length; i++)
    if (values[i] !== olds[i] && !samePart(values[i], olds[i])) return false
  return true
}

const isText = (node: VNode): boolean => node && !node.tag && !node.asyncFactory

/** Vue skips a slot's vnode that comes again, unless the page has a copy of it instead. */
const isInPlace = (node: VNode): boolean => node._place?.children[node._place.index] === node

function sameNodes(nodes: unknown, olds: unknown): boolean {
  if (nodes instanceof Part) return samePart(nodes, olds)
  if (isArray(nodes)) {
    // A render makes its own arrays anew. One that it kept is a slot's, and may have been edited.
    if (nodes === olds || !isArray(olds) || nodes.length !== olds.length) return false
    for (let i = 0; i < nodes.length; i++) if (!sameNodes(nodes[i], olds[i])) return false
    return true
  }
  const node = nodes as VNode
  const old = olds as VNode
  if (isText(node) && isText(old)) return node.text === old.text && node.isComment === old.isComment
  return node === old && (!node || node.isStatic || isInPlace(node))
}

/** A render puts back what the user has typed or ticked over. */
function needsPuttingBack({ vnode, isUntracked }: Shown): boolean {
  const props = vnode && vnode.data!.domProps
  for (const name in props) {
    if (!vnode!.elm) return true
    if (name === 'innerHTML' || name === 'textContent') continue
    const actual = vnode!.elm[name]
    const wanted = props[name]
    if (actual === !!actual ? actual !== !!wanted : String(actual) !== String(wanted ?? ''))
      return true
  }
  return !!isUntracked
}

export function samePart(part: unknown, old: unknown): boolean {
  if (!(part instanceof Part && old instanceof Part) || part.kind !== old.kind) return false
  if (part.site !== old.site || part.template !== old.template) return false
  // Each element around a list asks again, so a difference is remembered.
  if (part.kind === Kind.NODES) return !(part.hasChanged ||= !sameNodes(part.made, old.made))
  if (!sameValues(part.values, old.values)) return false
  return part.kind !== Kind.CONTROL || !needsPuttingBack((part.shown = old.shown ||= {}))
}
