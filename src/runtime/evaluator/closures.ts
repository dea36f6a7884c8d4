// A closure for each node. Leaves are run only here. For other nodes these are the fast paths, for
// what renders are made of; whatever they leave goes to interpret.ts.
import { C } from '../../../build/generated/layout'
import { functionClosure } from './functions'
import { frameOf, isNullish, type Node, type Run, UNSET, type Value } from './node'
import { binary, settles } from './operators'
import { notAFunction, readGlobal, readVariable } from './places'

const nothing: Run = () => undefined

const constant =
  (value: Value): Run =>
  () =>
    value

const runsOf = (nodes: Node[]): Run[] => nodes.map((node) => node.run)

const isPlainItem = ({ op }: Node): boolean => op !== C.OP_SPREAD && op !== C.OP_NOTHING

/** Whether a `?.` further left may skip what follows the node. */
function isInChain(node: Node): boolean {
  // Far enough for what people write. The general code is right for any chain.
  for (let links = 0; node.op === C.OP_MEMBER || node.op === C.OP_CALL; node = node.operands[0])
    if (node.detail || links++ > 8) return true
  return false
}

function list(runs: Run[]): Run {
  const [a, b, c] = runs
  if (runs.length === 1) return (frame) => [a(frame)]
  if (runs.length === 2) return (frame) => [a(frame), b(frame)]
  if (runs.length === 3) return (frame) => [a(frame), b(frame), c(frame)]
  return (frame) => {
    const values = []
    for (let i = 0; i < runs.length; i++) values.push(runs[i](frame))
    return values
  }
}

function member({ operands: [object, key], detail: isOptional }: Node): Run | false {
  const { run } = object
  const { run: runKey, text: name } = key
  if (isOptional) return (frame) => run(frame)?.[runKey(frame)]
  if (isInChain(object)) return false
  return key.op === C.OP_STRING ? (frame) => run(frame)[name] : (frame) => run(frame)[runKey(frame)]
}

function call({ operands: [callee, ...items], detail: isOptional }: Node): Run | false {
  if (isOptional || isInChain(callee) || !items.every(isPlainItem)) return false
  const runs = runsOf(items)
  const values = list(runs)
  const apply = (method: Value, owner: Value, values: Value[]): Value =>
    typeof method === 'function' ? Reflect.apply(method, owner, values) : notAFunction(callee)

  if (callee.op === C.OP_MEMBER) {
    const [object, key] = runsOf(callee.operands)
    return (frame) => {
      const owner = object(frame)
      return apply(owner[key(frame)], owner, values(frame))
    }
  }
  if (callee.op <= C.OP_THIS) return (frame) => apply(callee.run(frame), undefined, values(frame))
  if (callee.op !== C.OP_FREE) return false
  const name = callee.text
  // Vue puts these on every instance. Named here, they are calls that the engine can inline.
  const [a = nothing, b = nothing, c = nothing, d = nothing] = runs
  if (name === '_c' && runs.length < 5) return (f) => f[C.SLOT_INSTANCE]._c(a(f), b(f), c(f), d(f))
  if (name === '_v' && runs.length < 2) return (f) => f[C.SLOT_INSTANCE]._v(a(f))
  if (name === '_s' && runs.length < 2) return (f) => f[C.SLOT_INSTANCE]._s(a(f))
  return (frame) => {
    const vm = frame[C.SLOT_INSTANCE]
    const method = vm[name]
    return method !== undefined || name in vm
      ? apply(method, vm, values(frame))
      : apply(readGlobal(name), undefined, values(frame))
  }
}

function object(properties: Node[]): Run | false {
  // Assigning an inherited key could call a setter, or be refused.
  const isPlain = ({ op, detail, operands: [key] }: Node): boolean =>
    op === C.OP_PROPERTY &&
    detail < C.PROPERTY_GETTER &&
    key.op === C.OP_STRING &&
    !(key.text in {})
  if (!properties.every(isPlain)) return false
  const keys = properties.map(({ operands }) => operands[0].text)
  const runs = properties.map(({ operands }) => operands[1].run)
  return (frame) => {
    const object: Value = {}
    for (let i = 0; i < keys.length; i++) object[keys[i]] = runs[i](frame)
    return object
  }
}

function chain(operator: number, runs: Run[]): Run {
  const [a, b] = runs
  if (operator === C.OPERATOR_STRICT_EQUAL && runs.length === 2)
    return (frame) => a(frame) === b(frame)
  if (operator === C.OPERATOR_PLUS)
    return (frame) => {
      let value = a(frame)
      for (let i = 1; i < runs.length; i++) value += runs[i](frame)
      return value
    }
  return (frame) => {
    let value = a(frame)
    for (let i = 1; i < runs.length && !settles(operator, value); i++)
      value = binary(operator, value, runs[i](frame))
    return value
  }
}

export function closureFor(node: Node): Run | false {
  const { op, operands, text, detail, number } = node
  const runs = runsOf(operands)
  const [a, b, c] = runs
  switch (op) {
    case C.OP_NOTHING:
      return nothing
    case C.OP_STRING:
      return constant(text)
    case C.OP_NUMBER:
      return constant(+text)
    case C.OP_BIGINT:
      return constant(BigInt(text))
    case C.OP_KEYWORD:
      return constant(JSON.parse(text))
    case C.OP_REGEX:
      return () => RegExp(text.slice(1, number - 1), text.slice(number))
    case C.OP_VAR:
    case C.OP_LET:
    case C.OP_CONST:
    case C.OP_OWN_NAME:
      return (frame) => {
        const value = frameOf(node, frame)[number]
        return value === UNSET ? readVariable(node, frame) : value
      }
    case C.OP_THIS:
      return (frame) => {
        const self = frameOf(node, frame)[C.SLOT_THIS]
        return isNullish(self) ? globalThis : Object(self)
      }
    case C.OP_FREE:
      return (frame) => {
        const vm = frame[C.SLOT_INSTANCE]
        const value = vm[text]
        return value !== undefined || text in vm ? value : readGlobal(text)
      }
    case C.OP_FUNCTION:
      return functionClosure(node)
    case C.OP_GROUP:
      return a
    case C.OP_MEMBER:
      return member(node)
    case C.OP_CALL:
      return call(node)
    case C.OP_ARRAY:
      return operands.every(isPlainItem) && list(runs)
    case C.OP_OBJECT:
      return object(operands)
    case C.OP_SEQUENCE:
      return (frame) => {
        let value
        for (let i = 0; i < runs.length; i++) value = runs[i](frame)
        return value
      }
    case C.OP_CONDITIONAL:
      return (frame) => (a(frame) ? b(frame) : c(frame))
    case C.OP_UNARY:
      return detail === C.OPERATOR_NOT && ((frame) => !a(frame))
    case C.OP_BINARY:
      return chain(detail, runs)
  }
  return false
}
