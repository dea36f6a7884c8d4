// Turns the parts among an element's children into vnodes. A vnode is mutable, so last render's is
// used again only where Vue's diff is sure to pair it with itself, and no other code can edit it.
import { vnodeOf } from './build'
import { sameInputs, samePart, sameSite } from './compare'
import { deferChildren } from './lend'
import { isPart, Kind, NONE, type Part } from './part'
import type { VNode } from './vue-internals'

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

/** The part with the inputs of `old`, if that has the site of `part`. `outer` is that of its parent. */
export const partOf = (old: VNode, part: Part, outer?: Part): Part | undefined =>
  old._part === part.site ? outer : sameSite(part, old._part) ? old._part : undefined

const canReuse = (part: Part, old: Part | undefined): boolean =>
  !!old && (part.kind === Kind.INNER ? sameInputs : samePart)(part, old)

/** Vue gives an unkeyed item of a list a key that depends on the list's place. */
const keepsKey = (part: Part, old: VNode): boolean =>
  old.key === part.key || old.key !== (old._part as Part).key

// To turn any other key into a name would run its code.
const hasPlainKey = ({ key }: VNode): boolean => typeof key === 'string' || typeof key === 'number'

function byUniqueKey(vnodes: VNode[], start: number): Record<string, VNode | false> {
  const found = Object.create(null)
  for (const vnode of vnodes.slice(start))
    if (hasPlainKey(vnode)) found[vnode.key as string] = !((vnode.key as string) in found) && vnode
  return found
}

/** For `isInPlace`. A vnode that has been in two places is in none. */
function notePlace(children: VNode[], index: number, olds: VNode[]): void {
  const vnode = children[index]
  if (!vnode.tag) return
  const isOnlyHere = !vnode._place || vnode._place.children === olds
  vnode._place = { children: isOnlyHere ? children : NONE, index }
}

function withChildren(vnode: VNode, old?: VNode, oldPart?: Part): VNode {
  if (vnode.children) settle(vnode.children, old?.children, oldPart)
  return vnode
}

/** The children from `start` on, which Vue pairs by key, or else in ways that cannot be told. */
function settleMoved(children: VNode[], olds: VNode[], start: number, outer?: Part): void {
  const parts: (VNode | Part)[] = children.slice()
  for (let i = start; i < parts.length; i++) {
    const part = parts[i]
    if (isPart(part)) children[i] = vnodeOf(part)
    else notePlace(children, i, olds)
  }
  const newByKey = byUniqueKey(children, start)
  const oldByKey = byUniqueKey(olds, start)
  for (let i = start; i < parts.length; i++) {
    const part = parts[i]
    const child = children[i]
    if (!isPart(part)) continue
    const key = child.key as string
    const old = hasPlainKey(child) && newByKey[key] && oldByKey[key]
    if (old && isMatch(child, old)) {
      const oldPart = partOf(old, part, outer)
      children[i] = canReuse(part, oldPart) ? old : withChildren(child, old, oldPart)
    } else if (hasPlainKey(child) || !child.children?.some(isPart)) {
      withChildren(child)
    } else {
      children[i] = deferChildren(child, part)
    }
  }
}

/** Changes, in place, the children that Vue is about to patch against `olds`, or else to create. */
export function settle(children: VNode[], olds: VNode[] = NONE, outer?: Part): void {
  // Vue pairs children in order for as long as they match.
  for (let i = 0; i < children.length; i++) {
    const part = children[i] as VNode | Part
    const old = olds[i]
    const oldPart = old && isPart(part) ? partOf(old, part, outer) : undefined
    if (oldPart && canReuse(part as Part, oldPart) && keepsKey(part as Part, old)) {
      children[i] = old
      continue
    }
    const child = isPart(part) ? vnodeOf(part) : part
    if (old && !isMatch(child, old)) return settleMoved(children, olds, i, outer)
    if (isPart(part)) children[i] = withChildren(child, old, oldPart)
    else notePlace(children, i, olds)
  }
}
