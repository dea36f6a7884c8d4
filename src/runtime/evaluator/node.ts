// A program once it is loaded. src/compiler/print/program_ops.h says what each op means.
import { C } from '../../../build/generated/layout'

/** Whatever a template computes. The engine's own operators decide what may be done with it. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Value = any

/** The variables of one scope, after the slots that every frame has. */
export type Frame = Value[]

export type Run = (frame: Frame) => Value

export interface Node {
  op: number
  operands: Node[]
  detail: number
  number: number
  text: string
  /** Whether it holds an `await` of the function that it is in. If so, `run` is of no use. */
  waits: boolean
  run: Run
}

/** Work that may pause: it yields what it awaits, and is resumed with the result. */
export type Steps<Result = Value> = Generator<Value, Result, Value>

/** In the slot of a variable that has no value yet. */
export const UNSET = {}

/** The frame for a scope inside `outer`. */
export function enter({ number: size }: Node, outer: Frame): Frame {
  if (!size) return outer
  const frame = Array(size).fill(UNSET)
  frame[C.SLOT_OUTER] = outer
  frame[C.SLOT_INSTANCE] = outer[C.SLOT_INSTANCE]
  return frame
}

export function frameOf({ detail: hops }: Node, frame: Frame): Frame {
  while (hops--) frame = frame[C.SLOT_OUTER]
  return frame
}

export const isNullish = (value: Value): boolean => value === undefined || value === null

/** Defines a property that is neither listed nor writable, unless it was so before. */
export const defineHidden = (object: object, key: string, value: Value): object =>
  Object.defineProperty(object, key, Object.assign(Object.create(null), { value }))
