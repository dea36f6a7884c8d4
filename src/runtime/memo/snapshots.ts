// Inputs for values whose content can change while they stay the same object.
import { isArray, isObject, Part, valuePart } from './part'
import type { Bag, CreateElement } from './vue-internals'

/**
 * A reactive object with its keys, or an array with its items. Only the code that read it from a
 * reactive property hears when these change, and a child that finds it in a literal, in `$attrs` or
 * in a slot's closure has not.
 */
export function withShape(value: unknown): unknown {
  if (!isObject(value) || !value.__ob__) return value
  const shape: unknown[] = isArray(value) ? value.map(withShape) : Object.keys(value)
  shape.push(value)
  return valuePart(shape)
}

export function addShapes(values: unknown[]): unknown[] {
  for (let i = 0, count = values.length; i < count; i++) {
    const shaped = withShape(values[i])
    if (shaped !== values[i]) values.push(shaped)
  }
  return values
}

/** Vue makes the render depend on all that is inside a class or a style, at any depth. */
export function watchDeeply(member: unknown, createElement: CreateElement): unknown {
  if (isObject(member)) createElement('p', { class: member })
  return member
}

/** Since Vue 2.7.15 each render sets every style again, and so `display` undoes v-show. */
export function styleUnderShow(value: unknown, createElement: CreateElement): unknown {
  const style = snapshot(value, createElement)
  const made = style instanceof Part ? style.made : style
  return setsDisplay(made) ? valuePart([{}], made) : style
}

const setsDisplay = (style: unknown): boolean =>
  isArray(style)
    ? style.some(setsDisplay)
    : isObject(style)
      ? 'display' in style
      : /display/.test(style as string)

/** A copy of a class or a style, or without `createElement`, of the object of v-bind or v-on. */
export function snapshot(value: unknown, createElement?: CreateElement): unknown {
  if (!isObject(value)) return value
  const isList = isArray(value)
  const values: unknown[] = [isList]
  const copy = (isList ? [] : {}) as Bag
  for (const key in value) {
    const member = value[key]
    const isNested = createElement ? isArray(member) : key === 'class' || key === 'style'
    const input = isList || isNested ? snapshot(member, createElement) : member
    if (createElement && input === member) watchDeeply(member, createElement)
    copy[key] = input instanceof Part ? input.made : input
    values.push(key, createElement ? input : withShape(input))
  }
  return valuePart(values, copy)
}
