// The general code: it runs any node, and can pause at `await`. closures.ts has the fast paths.
// Expressions, patterns and statements are one recursion, so they share this file.
import { C } from '../../../build/generated/layout'
import {
  defineHidden,
  enter,
  type Frame,
  isNullish,
  type Node,
  type Steps,
  type Value,
} from './node'
import { binary, settles, unary } from './operators'
import { fixedPlace, namePlace, notAFunction, type Place, propertyPlace } from './places'

/** How a statement ended, if not by reaching its end. A `break` or `continue` is its own node. */
type Jump = { op: number; detail: number; value?: Value } | undefined

/** The rest of an optional chain that has met nothing. */
const SKIPPED = fixedPlace(undefined)

export function* evaluate(node: Node, frame: Frame): Steps {
  return node.waits ? yield* interpret(node, frame) : node.run(frame)
}

function* evaluateList(nodes: Node[], frame: Frame): Steps<Value[]> {
  const values: Value[] = []
  for (const node of nodes) {
    const value = yield* evaluate(node, frame)
    if (node.op === C.OP_SPREAD) for (const item of value) values.push(item)
    else if (node.op === C.OP_NOTHING) values.length++
    else values.push(value)
  }
  return values
}

function* locate(node: Node, frame: Frame, mayBeMissing?: boolean): Steps<Place> {
  const { op, operands } = node
  if (op >= C.OP_VAR && op <= C.OP_WITHIN && op !== C.OP_THIS)
    return namePlace(node, frame, mayBeMissing)
  if (op === C.OP_GROUP) return { ...(yield* locate(operands[0], frame, mayBeMissing)) }
  if (op !== C.OP_MEMBER && op !== C.OP_CALL) return fixedPlace(yield* evaluate(node, frame))

  const [first, ...others] = operands
  const place = yield* locate(first, frame)
  const value = place.get()
  if (place === SKIPPED || (node.detail && isNullish(value))) return SKIPPED
  const values = yield* evaluateList(others, frame)
  if (op === C.OP_MEMBER) return propertyPlace(value, values[0])
  if (typeof value !== 'function') notAFunction(first)
  return fixedPlace(Reflect.apply(value, place.owner, values))
}

const quotesByNode = new WeakMap<Node, Value>()

/** The arguments of a template's tag. The first is the same array every time. */
function tagValues(node: Node, parts: Value[]): Value[] {
  const [cooked, raw, values] = [0, 1, 2].map((turn) => [...parts].filter((_, i) => i % 3 === turn))
  defineHidden(cooked, 'raw', Object.freeze(raw))
  if (!quotesByNode.has(node)) quotesByNode.set(node, Object.freeze(cooked))
  return [quotesByNode.get(node), ...values]
}

function define(object: object, key: PropertyKey, value: Value, kind = 0): void {
  const descriptor = Object.create(null)
  descriptor.enumerable = descriptor.configurable = true
  if (kind === C.PROPERTY_GETTER) descriptor.get = value
  else if (kind === C.PROPERTY_SETTER) descriptor.set = value
  else Object.assign(descriptor, { value, writable: true })
  Object.defineProperty(object, key, descriptor)
}

function copyProperties(to: object, from: Value, omitted: PropertyKey[]): object {
  from = Object(from)
  for (const key of Reflect.ownKeys(from))
    if (!omitted.includes(key) && {}.propertyIsEnumerable.call(from, key))
      define(to, key, from[key])
  return to
}

const toKey = (value: Value): PropertyKey => Reflect.ownKeys({ [value]: 0 })[0]

function* makeObject(properties: Node[], frame: Frame): Steps<object> {
  const object = {}
  for (const { op, operands, detail: kind, number: isPlain } of properties) {
    const first = yield* evaluate(operands[0], frame)
    if (op === C.OP_SPREAD) {
      copyProperties(object, first, [])
      continue
    }
    const key = toKey(first)
    const value = yield* evaluate(operands[1], frame)
    if (!isPlain || key !== '__proto__') define(object, key, value, kind)
    else if (value === null || value === Object(value)) Object.setPrototypeOf(object, value)
  }
  return object
}

/** Finds the target before it asks for the value, as the language does. */
function* bind(target: Node, frame: Frame, read: () => Value): Steps<void> {
  const fallback = target.op === C.OP_DEFAULT && target.operands[1]
  if (fallback || target.op === C.OP_SPREAD) target = target.operands[0]
  const { op, operands } = target
  const place = op !== C.OP_ARRAY && op !== C.OP_OBJECT && (yield* locate(target, frame))
  let value = read()
  if (fallback && value === undefined) value = yield* evaluate(fallback, frame)
  if (place) place.set(value)
  else yield* (op === C.OP_ARRAY ? bindItems : bindProperties)(operands, frame, value)
}

export function* bindItems(targets: Node[], frame: Frame, list: Value): Steps<void> {
  const iterator = list[Symbol.iterator]()
  let isDone = false

  function next(): Value {
    if (isDone) return
    // An iterator that throws is not closed.
    isDone = true
    const step = iterator.next()
    isDone = step.done
    return isDone ? undefined : step.value
  }

  function rest(): Value[] {
    const items = []
    for (let item = next(); !isDone; item = next()) items.push(item)
    return items
  }

  try {
    for (const target of targets)
      yield* bind(target, frame, target.op === C.OP_SPREAD ? rest : next)
  } finally {
    if (!isDone) iterator.return?.()
  }
}

function* bindProperties(properties: Node[], frame: Frame, object: Value): Steps<void> {
  if (isNullish(object)) throw new TypeError(`Cannot destructure ${object}`)
  const taken: PropertyKey[] = []
  for (const property of properties) {
    if (property.op === C.OP_SPREAD)
      yield* bind(property, frame, () => copyProperties({}, object, taken))
    else {
      const key = toKey(yield* evaluate(property.operands[0], frame))
      taken.push(key)
      yield* bind(property.operands[1], frame, () => object[key])
    }
  }
}

function* assign({ operands: [target, source], detail }: Node, frame: Frame): Steps {
  let value: Value
  if (target.op === C.OP_ARRAY || target.op === C.OP_OBJECT) {
    value = yield* evaluate(source, frame)
    yield* bind(target, frame, () => value)
    return value
  }
  const place = yield* locate(target, frame)
  if (detail && settles(detail, (value = place.get()))) return value
  place.set((value = binary(detail, value, yield* evaluate(source, frame))))
  return value
}

function* runStatements(statements: Node[], frame: Frame): Steps<Jump> {
  for (const statement of statements) {
    const jump = yield* evaluate(statement, frame)
    if (jump) return jump
  }
}

/** Whether the jump is for a statement other than `node`, or breaks out of it. */
const endsLoop = (jump: Jump, node: Node): boolean =>
  !!jump && (jump.op !== C.OP_CONTINUE || jump.detail !== node.detail)

/** Returns how the statement ended, counting a `break` that is its own. */
function* runScope(node: Node, outer: Frame): Steps<Jump> {
  const { op, operands } = node
  const [first, second, third, fourth] = operands
  let frame = enter(node, outer)
  let jump: Jump

  if (op === C.OP_BLOCK) return yield* runStatements(operands, frame)
  if (op === C.OP_WITH) {
    const object = yield* evaluate(first, outer)
    frame[C.SLOT_FIRST_VARIABLE] = Object(object ?? Object.keys(object))
    return yield* evaluate(second, frame)
  }
  if (op === C.OP_SWITCH) {
    const value = yield* evaluate(first, outer)
    const cases = operands.slice(1)
    let start = cases.findIndex((each) => each.operands[0].op === C.OP_NOTHING)
    for (const [i, each] of cases.entries())
      if (i !== start && value === (yield* evaluate(each.operands[0], frame))) {
        start = i
        break
      }
    return start < 0 ? jump : yield* runStatements(cases.slice(start), frame)
  }
  if (op === C.OP_WHILE || op === C.OP_DO) {
    const [test, body] = op === C.OP_DO ? [second, first] : operands
    for (
      let isUntested = op === C.OP_DO;
      isUntested || (yield* evaluate(test, frame));
      isUntested = false
    )
      if (endsLoop((jump = yield* evaluate(body, frame)), node)) return jump
    return
  }
  if (op === C.OP_FOR) {
    // Each turn has variables of its own, for the closures that it makes.
    const renew = (): Frame => (frame = node.number ? frame.slice() : frame)
    yield* evaluate(first, frame)
    renew()
    while (second.op === C.OP_NOTHING || (yield* evaluate(second, frame))) {
      if (endsLoop((jump = yield* evaluate(fourth, frame)), node)) return jump
      yield* evaluate(third, renew())
    }
    return
  }
  const source = yield* evaluate(second, frame)
  for (const item of op === C.OP_FOR_OF ? source : keysOf(source)) {
    yield* bind(first, (frame = enter(node, outer)), () => item)
    if (endsLoop((jump = yield* evaluate(third, frame)), node)) return jump
  }
}

function* keysOf(object: Value): Generator<string> {
  for (const key in object) yield key
}

function* runTry([block, handler, finalizer = handler]: Node[], outer: Frame): Steps<Jump> {
  try {
    return yield* evaluate(block, outer)
  } catch (error) {
    if (handler.op !== C.OP_CATCH) throw error
    const frame = enter(handler, outer)
    const [target, body = target] = handler.operands
    if (target !== body) yield* bind(target, frame, () => error)
    return yield* evaluate(body, frame)
  } finally {
    const jump = yield* evaluate(finalizer, outer)
    // eslint-disable-next-line no-unsafe-finally -- as the template's own `finally` asks
    if (jump) return jump
  }
}

export function* interpret(node: Node, frame: Frame): Steps {
  const { op, operands, detail } = node
  const [first] = operands
  let value: Value
  switch (op) {
    case C.OP_TEMPLATE:
      value = ''
      for (const part of operands) value += `${yield* evaluate(part, frame)}`
      return value
    case C.OP_TAG_VALUES:
      return tagValues(node, yield* evaluateList(operands, frame))
    case C.OP_WITHIN:
    case C.OP_MEMBER:
    case C.OP_CALL:
      return (yield* locate(node, frame)).get()
    case C.OP_NEW: {
      const [Class, ...values] = yield* evaluateList(operands, frame)
      return typeof Class === 'function' ? new Class(...values) : notAFunction(first, 'constructor')
    }
    case C.OP_GROUP:
    case C.OP_SPREAD:
      return yield* evaluate(first, frame)
    case C.OP_ARRAY:
      return yield* evaluateList(operands, frame)
    case C.OP_OBJECT:
      return yield* makeObject(operands, frame)
    case C.OP_AWAIT:
      return yield yield* evaluate(first, frame)
    case C.OP_SEQUENCE:
      return (yield* evaluateList(operands, frame)).pop()
    case C.OP_CONDITIONAL:
      return yield* evaluate(operands[(yield* evaluate(first, frame)) ? 1 : 2], frame)
    case C.OP_UNARY:
      value = yield* locate(first, frame, detail === C.OPERATOR_TYPEOF)
      return detail === C.OPERATOR_DELETE ? value.remove() : unary(detail, value.get())
    case C.OP_UPDATE: {
      const place = yield* locate(first, frame)
      value = place.get()
      const before = detail === C.OPERATOR_INCREMENT ? value++ : value--
      place.set(value)
      return node.number ? before : value
    }
    case C.OP_BINARY:
      value = yield* evaluate(first, frame)
      for (let i = 1; i < operands.length && !settles(detail, value); i++)
        value = binary(detail, value, yield* evaluate(operands[i], frame))
      return value
    case C.OP_ASSIGN:
      return yield* assign(node, frame)
    case C.OP_RETURN:
      return { op, detail: 0, value: yield* evaluate(first, frame) }
    case C.OP_THROW:
      throw yield* evaluate(first, frame)
    case C.OP_BREAK:
    case C.OP_CONTINUE:
      return node
    case C.OP_CASE:
      return yield* runStatements(operands.slice(1), frame)
    case C.OP_TRY:
      return yield* runTry(operands, frame)
  }
  value = yield* runScope(node, frame)
  return value?.op === C.OP_BREAK && value.detail === detail ? undefined : value
}
