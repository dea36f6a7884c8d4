// Tells whether a field has changed, by flattening its arrays and objects into a list of what they
// held. `depth` is the field's; anything below it is another node, and counts by identity.
import { define, hasOwn } from '../own'

/** At depth 0, the value itself. */
export type Shadow = unknown

type Container = Record<string, unknown>

const END = Symbol()

const isContainer = (value: unknown, depth: number): value is Container =>
  depth > 0 && typeof value === 'object' && value !== null

function flatten(value: unknown, depth: number, shadow: unknown[]): unknown[] {
  if (!isContainer(value, depth)) {
    shadow.push(value)
    return shadow
  }
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) flatten(value[i], depth - 1, shadow)
  } else {
    for (const key in value) {
      shadow.push(key)
      flatten(value[key], depth - 1, shadow)
    }
  }
  shadow.push(END)
  return shadow
}

export const shadowOf = (value: unknown, depth: number): Shadow =>
  depth ? flatten(value, depth, []) : value

/** The index in `shadow` after the part that matches `value`, or -1. */
function matchFrom(value: unknown, depth: number, shadow: unknown[], at: number): number {
  if (!isContainer(value, depth)) return shadow[at] === value ? at + 1 : -1
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length && at >= 0; i++)
      at = matchFrom(value[i], depth - 1, shadow, at)
  } else {
    for (const key in value) {
      at = shadow[at] === key ? matchFrom(value[key], depth - 1, shadow, at + 1) : -1
      if (at < 0) break
    }
  }
  return at >= 0 && shadow[at] === END ? at + 1 : -1
}

export const matchesShadow = (value: unknown, depth: number, shadow: Shadow): boolean =>
  depth
    ? matchFrom(value, depth, shadow as unknown[], 0) === (shadow as unknown[]).length
    : value === shadow

/** Whether `held` says all that `fresh` does. It may have more keys, which a hook added. */
function covers(held: unknown, fresh: unknown, depth: number): boolean {
  if (!isContainer(held, depth) || !isContainer(fresh, depth)) return held === fresh
  if (Array.isArray(fresh) && fresh.length !== held.length) return false
  return Object.keys(fresh).every((key) => covers(held[key], fresh[key], depth - 1))
}

function updateArray(held: unknown[], fresh: unknown[], depth: number): void {
  // C only removes and appends, so the items that stay are in their old order.
  let next = 0
  const items = fresh.map((item) => {
    for (let i = next; i < held.length; i++) {
      if (!covers(held[i], item, depth - 1)) continue
      next = i + 1
      return held[i]
    }
    return item
  })
  held.length = 0
  for (const item of items) held.push(item)
}

/** `fresh`, but made of the arrays and objects of `held` where it can: a hook may still hold them. */
export function updated(held: unknown, fresh: unknown, depth: number): unknown {
  if (!isContainer(held, depth) || !isContainer(fresh, depth) || Object.isFrozen(held)) return fresh
  if (Array.isArray(held) && Array.isArray(fresh)) {
    updateArray(held, fresh, depth)
    return held
  }
  for (const key of Object.keys(held)) if (!hasOwn(fresh, key)) delete held[key]
  for (const key of Object.keys(fresh))
    if (!hasOwn(held, key) || !covers(held[key], fresh[key], depth - 1))
      define(held, key, fresh[key])
  return held
}
