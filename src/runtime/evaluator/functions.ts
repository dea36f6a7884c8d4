// Makes the functions that a program defines.
import { C } from '../../../build/generated/layout'
import { bindItems, evaluate } from './interpret'
import {
  defineHidden,
  type Frame,
  frameOf,
  type Node,
  type Run,
  type Steps,
  UNSET,
  type Value,
} from './node'

type Made = (...values: Value[]) => Value

/**
 * By the number of parameters, which Vue reads from a transition's hooks. Setting `length` on each
 * function would be slow. Each starts the frame of a call.
 */
/* eslint-disable prefer-rest-params -- templates can read `arguments` */
const MAKERS: ((body: Run, outer: Frame) => Made)[] = [
  (body, outer) =>
    function (this: Value) {
      return body([outer, outer[C.SLOT_INSTANCE], this, arguments])
    },
  (body, outer) =>
    function (this: Value, a) {
      return body([outer, outer[C.SLOT_INSTANCE], this, arguments, a])
    },
  (body, outer) =>
    function (this: Value, a, b) {
      return body([outer, outer[C.SLOT_INSTANCE], this, arguments, a, b])
    },
  (body, outer) =>
    function (this: Value, a, b, c) {
      return body([outer, outer[C.SLOT_INSTANCE], this, arguments, a, b, c])
    },
]
/* eslint-enable prefer-rest-params */

async function awaitSteps(steps: Steps): Promise<Value> {
  let step = steps.next()
  while (!step.done) {
    let result: Value
    try {
      result = await step.value
    } catch (error) {
      step = steps.throw(error)
      continue
    }
    step = steps.next(result)
  }
  return step.value
}

/** What a body returns. Most are one `return`. */
function resultOf(body: Node): Run {
  const { op, operands, detail, number: frameSize, run } = body
  if (op === C.OP_RETURN) return operands[0].run
  if (op === C.OP_BLOCK && !frameSize && !detail && operands.length === 1)
    return resultOf(operands[0])
  return (frame) => run(frame)?.value
}

export function functionClosure({ operands, detail: flags, number: frameSize }: Node): Run {
  const [body, { operands: parameters }, name] = [...operands].reverse()
  const result = resultOf(body)
  const length = [...parameters, { op: C.OP_SPREAD }].findIndex(
    ({ op }) => op === C.OP_DEFAULT || op === C.OP_SPREAD,
  )
  const make = MAKERS[Math.min(length, 3)]

  // The fast path: the frame that a maker starts is complete.
  const isInPlace = ({ op, number }: Node, i: number): boolean =>
    op === C.OP_DECLARED && number === C.SLOT_FIRST_VARIABLE + i
  if (!flags && !name && length <= 3 && parameters.every(isInPlace))
    return (outer) => make(result, outer)

  const isDeclaration = flags & C.TERM_IS_DECLARATION
  function* start(frame: Frame, self: Made): Steps {
    frame.length = frameSize
    frame.fill(UNSET, C.SLOT_FIRST_VARIABLE)
    if (name && !isDeclaration) frame[name.number] = self
    yield* bindItems(parameters, frame, frame[C.SLOT_ARGUMENTS])
    return body.waits ? (yield* evaluate(body, frame))?.value : result(frame)
  }
  return (outer) => {
    const made: Made = make((frame) => {
      const steps = start(frame, made)
      return flags & C.TERM_IS_ASYNC ? awaitSteps(steps) : steps.next().value
    }, outer)
    if (name) defineHidden(made, 'name', name.text)
    if (length > 3) defineHidden(made, 'length', length)
    if (!isDeclaration) return made
    frameOf(name, outer)[name.number] = made
  }
}
