// The fields of a node, from the table in src/compiler/ast/fields.h.
import { NODE_FIELDS } from '../../../build/generated/layout'
import { ints } from '../engine/memory'

export type FieldKind = (typeof NODE_FIELDS)[number][1]

export interface Field {
  key: string
  kind: FieldKind
  offset: number
  /** Its bit in a node's `present` and `truthy`. */
  bit: number
  /** How many levels of arrays and objects belong to the field. Below them are other nodes. */
  depth: number
}

const DEPTHS: Record<FieldKind, number> = {
  BYTE: 0,
  OFFSET: 0,
  FLAG: 0,
  STRING: 0,
  CODE: 0,
  NODE: 0,
  WRAPPER: 0,
  NODES: 1,
  SLOT_MAP: 1,
  VALUE_MAP: 1,
  MODEL: 1,
  ATTRS: 2,
  ATTR_MAP: 2,
  TOKENS: 2,
  BRANCHES: 2,
  DIRECTIVES: 3,
  EVENT_MAP: 4,
}

export const FIELDS: Field[] = NODE_FIELDS.map(([key, kind, offset], bit) => ({
  key,
  kind,
  offset,
  bit,
  depth: DEPTHS[kind],
}))

export const FIELD_BY_KEY = new Map<PropertyKey, Field>(FIELDS.map((field) => [field.key, field]))

export const fieldNamed = (key: (typeof NODE_FIELDS)[number][0]): Field =>
  FIELD_BY_KEY.get(key) as Field

/** What the optimizer sets. */
export const MARKS = /* @__PURE__ */ (['static', 'staticRoot', 'staticInFor'] as const).map(
  fieldNamed,
)

/** These two work on the 64-bit set at `address`. */
export const hasBit = (address: number, bit: number): boolean =>
  ((ints[(address >> 2) + (bit >> 5)] >> bit) & 1) === 1

export function setBit(address: number, bit: number, value: boolean): void {
  const index = (address >> 2) + (bit >> 5)
  ints[index] = value ? ints[index] | (1 << bit) : ints[index] & ~(1 << bit)
}

export function writeStaticKeys(address: number, keys: string[]): void {
  for (const { key, bit } of FIELDS) if (keys.includes(key)) setBit(address, bit, true)
}
