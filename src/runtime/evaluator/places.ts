// What a name or a property refers to, as in code that is not strict.
import { C } from '../../../build/generated/layout'
import { type Frame, frameOf, type Node, UNSET, type Value } from './node'

export interface Place {
  /** The `this` of a call. */
  owner: Value
  get(): Value
  set(value: Value): void
  remove(): boolean
}

export const fixedPlace = (value: Value): Place => ({
  owner: undefined,
  get: () => value,
  set() {},
  remove: () => true,
})

/** This module is strict, so it writes by Reflect, which does not throw if the object refuses. */
export const propertyPlace = (owner: Value, key: Value): Place => ({
  owner,
  get: () => owner[key],
  set: (value) => Reflect.set(Object(owner ?? (owner[key] = value)), key, value, owner),
  remove: () => Reflect.deleteProperty(Object(owner ?? delete owner[key]), key),
})

export function readVariable(node: Node, frame: Frame): Value {
  const value = frameOf(node, frame)[node.number]
  if (value !== UNSET) return value
  if (node.op !== C.OP_VAR)
    throw new ReferenceError(`Cannot access '${node.text}' before initialization`)
}

export function readGlobal(name: string): Value {
  if (name in globalThis) return (globalThis as Value)[name]
  throw new ReferenceError(`${name} is not defined`)
}

/** Under `typeof`, a name that is missing everywhere is undefined. */
export function namePlace(node: Node, frame: Frame, mayBeMissing?: boolean): Place {
  const { op, operands, text } = node
  if (op === C.OP_FREE || op === C.OP_WITHIN) {
    const owner = op === C.OP_FREE ? frame[C.SLOT_INSTANCE] : operands[0].run(frame)
    if (text in owner) return propertyPlace(owner, text)
    if (op === C.OP_WITHIN) return namePlace(operands[1], frame, mayBeMissing)
    const place = propertyPlace(globalThis, text)
    place.owner = undefined
    if (!mayBeMissing) place.get = () => readGlobal(text)
    return place
  }
  return {
    owner: undefined,
    get: () => readVariable(node, frame),
    set(value) {
      if (op !== C.OP_DECLARED) readVariable(node, frame)
      if (op === C.OP_CONST) throw new TypeError('Assignment to constant variable.')
      if (op !== C.OP_OWN_NAME) frameOf(node, frame)[node.number] = value
    },
    remove: () => false,
  }
}

/** What calling or constructing something else throws. */
export function notAFunction({ op, operands, text }: Node, kind = 'function'): never {
  const name = op === C.OP_MEMBER ? operands[1].text : text
  throw new TypeError(`${name || 'The value'} is not a ${kind}`)
}
