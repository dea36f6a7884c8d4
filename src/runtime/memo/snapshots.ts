// Inputs for values whose content can change while they stay the same object. A builder gets a copy,
// as it may run later, and in another component's render.
import { isArray, isObject, isPart, valuePart } from './part'
import type { Bag, Instance } from './vue-internals'

const madeOf = (input: unknown): unknown => (isPart(input) ? input.made : input)

/** Vue makes the render depend on all that is inside a class or a style, at any depth. */
export function watchDeeply(member: unknown, vm: Instance): unknown {
  if (isObject(member)) vm._c('p', { class: member })
  return member
}

function snapshot(value: Bag, inputFor: (member: unknown, key: string) => unknown): unknown {
  const values: unknown[] = [isArray(value)]
  const copy = (isArray(value) ? [] : {}) as Bag
  for (const key in value) {
    const input = inputFor(value[key], key)
    copy[key] = madeOf(input)
    values.push(key, input)
  }
  return valuePart(copy, values)
}

export function classOrStyle(value: unknown, vm: Instance): unknown {
  if (!isObject(value)) return value
  return snapshot(value, (member) => {
    if (!isObject(member)) return member
    if (isArray(value) || isArray(member)) return classOrStyle(member, vm)
    watchDeeply(member, vm)
    // Each patch turns a style into text again, which for a colour object may be other text.
    return member.toString === {}.toString ? member : valuePart(member, [{}])
  })
}

const setsDisplay = (style: unknown): boolean =>
  isArray(style)
    ? style.some(setsDisplay)
    : isObject(style)
      ? 'display' in style
      : typeof style === 'string' && /display/.test(style)

/** Since Vue 2.7.15 each render sets every style again, and so `display` undoes v-show. */
export function styleUnderShow(value: unknown, vm: Instance): unknown {
  const style = classOrStyle(value, vm)
  return setsDisplay(madeOf(style)) ? valuePart(madeOf(style), [{}]) : style
}

/** That of v-bind or v-on. */
export function boundObject(value: unknown, vm: Instance): unknown {
  if (!isObject(value)) return value
  return snapshot(value, (member, key) => {
    if (isArray(value)) return boundObject(member, vm)
    return key === 'class' || key === 'style' ? classOrStyle(member, vm) : member
  })
}
