// Turns a program into a render function. src/compiler/print/program_ops.h gives the format.
import { C } from '../../../build/generated/layout'
import type { RenderFunction } from '../../binding/types'
import { closureFor } from './closures'
import { interpret } from './interpret'
import type { Node, Value } from './node'

const isHoisted = ({ op, detail }: Node): number =>
  +(op === C.OP_FUNCTION && detail >= C.TERM_IS_DECLARATION)

export function loadProgram(program: string): RenderFunction {
  const stack: Node[] = []
  let at = 0

  function read(): number {
    let [number, unit] = [0, 0]
    do number = (number << 15) | ((unit = program.charCodeAt(at++)) & 0x7fff)
    while (unit >> 15)
    return number
  }

  while (at < program.length) {
    const op = read()
    const operands = stack.splice(stack.length - read())
    const detail = read()
    const number = read()
    const length = read()
    const text = program.slice(at, (at += length))
    const waits = op === C.OP_AWAIT || (op !== C.OP_FUNCTION && operands.some((each) => each.waits))
    if (op === C.OP_BLOCK) operands.sort((a, b) => isHoisted(b) - isHoisted(a))
    const node: Node = { op, operands, detail, number, text, waits, run: undefined as Value }
    node.run = closureFor(node) || ((frame) => interpret(node, frame).next().value)
    stack.push(node)
  }

  const { run } = stack[0]
  return function (this: Value, ...values: Value[]) {
    const vm = this ?? globalThis
    // The outermost frame's one variable is the guard of ../guards.ts.
    return run([undefined, vm, vm, values, values[2]]).apply(vm, values)
  }
}
