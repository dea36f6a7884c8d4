// The operators that only compute. Each is the engine's own, so conversions and errors are too.
import { C } from '../../../build/generated/layout'
import { isNullish, type Value } from './node'

/** Undefined for `void`. */
export function unary(operator: number, a: Value): Value {
  switch (operator) {
    case C.OPERATOR_NOT:
      return !a
    case C.OPERATOR_PLUS:
      return +a
    case C.OPERATOR_MINUS:
      return -a
    case C.OPERATOR_COMPLEMENT:
      return ~a
    case C.OPERATOR_TYPEOF:
      return typeof a
  }
}

/** The right operand for `=`, and for an operator that `settles` did not stop at. */
export function binary(operator: number, a: Value, b: Value): Value {
  switch (operator) {
    case C.OPERATOR_BIT_OR:
      return a | b
    case C.OPERATOR_BIT_XOR:
      return a ^ b
    case C.OPERATOR_BIT_AND:
      return a & b
    case C.OPERATOR_EQUAL:
      return a == b
    case C.OPERATOR_NOT_EQUAL:
      return a != b
    case C.OPERATOR_STRICT_EQUAL:
      return a === b
    case C.OPERATOR_STRICT_NOT_EQUAL:
      return a !== b
    case C.OPERATOR_LESS:
      return a < b
    case C.OPERATOR_LESS_EQUAL:
      return a <= b
    case C.OPERATOR_GREATER:
      return a > b
    case C.OPERATOR_GREATER_EQUAL:
      return a >= b
    case C.OPERATOR_IN:
      return a in b
    case C.OPERATOR_INSTANCEOF:
      return a instanceof b
    case C.OPERATOR_SHIFT_LEFT:
      return a << b
    case C.OPERATOR_SHIFT_RIGHT:
      return a >> b
    case C.OPERATOR_SHIFT_UNSIGNED:
      return a >>> b
    case C.OPERATOR_PLUS:
      return a + b
    case C.OPERATOR_MINUS:
      return a - b
    case C.OPERATOR_TIMES:
      return a * b
    case C.OPERATOR_DIVIDE:
      return a / b
    case C.OPERATOR_REMAINDER:
      return a % b
    case C.OPERATOR_POWER:
      return a ** b
  }
  return b
}

/** Whether the left operand is the result, so that the right one is not evaluated. */
export const settles = (operator: number, left: Value): boolean =>
  operator === C.OPERATOR_AND
    ? !left
    : operator === C.OPERATOR_OR
      ? !!left
      : operator === C.OPERATOR_COALESCE && !isNullish(left)
