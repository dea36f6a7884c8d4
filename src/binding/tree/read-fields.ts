// From a node's fields in C to JavaScript values.
import {
  AttrAt,
  BranchAt,
  C,
  ComponentModelAt,
  DirectiveAt,
  EventAt,
  HandlerAt,
  ModifierAt,
  NodeAt,
  RangeAt,
  ScopedSlotAt,
  TextTokenAt,
  WrapperAt,
} from '../../../build/generated/layout'
import type { ASTAttr, ASTDirective, ASTElementHandler } from '../ast-types'
import { bytes, intAt, mapList } from '../engine/memory'
import { define } from '../own'
import { type Field, hasBit } from './fields'

export interface FieldSource {
  /** How far the template's first non-space is from its start; -1 if the tree shows no ranges. */
  readonly rangeOrigin: number
  string(str: number): string
  node(address: number): object
}

type Positioned = { start?: number; end?: number }

const optionalString = (source: FieldSource, str: number): string | undefined =>
  intAt(str) ? source.string(str) : undefined

/** A value that a hook gave, whatever the types say. */
const fromJson = <T>(json: string): T => (json === 'undefined' ? undefined : JSON.parse(json)) as T

function withRange<T extends Positioned>(source: FieldSource, record: T, place: number): T {
  const origin = source.rangeOrigin
  if (origin < 0) return record
  if (intAt(place) >= 0) record.start = intAt(place) - origin
  if (intAt(place + RangeAt.end) >= 0) record.end = intAt(place + RangeAt.end) - origin
  return record
}

function readMap<T>(
  source: FieldSource,
  map: number,
  read: (entry: number) => T,
): Record<string, T> {
  const object: Record<string, T> = {}
  mapList(map, (entry) => define(object, source.string(entry), read(entry)))
  return object
}

function readAttrValue(source: FieldSource, attr: number): string {
  const value = source.string(attr + AttrAt.value)
  return bytes[attr + AttrAt.is_json] ? fromJson(value) : value
}

function readAttr(source: FieldSource, address: number): ASTAttr {
  const name = source.string(address)
  const value = readAttrValue(source, address)
  const dynamism = bytes[address + AttrAt.dynamic]
  const attr: ASTAttr =
    dynamism === C.DYNAMIC_UNSET
      ? { name, value }
      : { name, value, dynamic: dynamism === C.DYNAMIC_YES }
  return withRange(source, attr, address + AttrAt.place)
}

const readModifiers = (source: FieldSource, map: number): Record<string, boolean> | undefined =>
  map
    ? readMap(source, map, (modifier) =>
        fromJson(optionalString(source, modifier + ModifierAt.json) ?? 'true'),
      )
    : undefined

function readHandler(source: FieldSource, address: number): ASTElementHandler {
  const handler: ASTElementHandler = { value: source.string(address) }
  const dynamism = intAt(address + HandlerAt.dynamic)
  if (dynamism !== C.DYNAMIC_UNSET) handler.dynamic = dynamism === C.DYNAMIC_YES
  withRange(source, handler, address + HandlerAt.place)
  const modifiers = readModifiers(source, intAt(address + HandlerAt.modifiers))
  if (modifiers) handler.modifiers = modifiers
  return handler
}

function readEvent(source: FieldSource, event: number): ASTElementHandler | ASTElementHandler[] {
  const handlers: ASTElementHandler[] = []
  for (let at = intAt(event + EventAt.first); at; at = intAt(at + HandlerAt.next))
    handlers.push(readHandler(source, at))
  return bytes[event + EventAt.is_array] ? handlers : handlers[0]
}

export function readDirective(source: FieldSource, address: number): ASTDirective {
  const directive: ASTDirective = {
    name: source.string(address),
    rawName: source.string(address + DirectiveAt.raw_name),
    value: source.string(address + DirectiveAt.value),
    arg: optionalString(source, address + DirectiveAt.arg) ?? null,
    isDynamicArg: bytes[address + DirectiveAt.is_dynamic_arg] === 1,
    modifiers: readModifiers(source, intAt(address + DirectiveAt.modifiers)),
  }
  return withRange(source, directive, address + DirectiveAt.place)
}

function readToken(source: FieldSource, token: number): string | { '@binding': string } {
  const value = source.string(token)
  return intAt(token + TextTokenAt.source) ? { '@binding': value } : value
}

function readWrapper(source: FieldSource, wrapper: number): (code: string) => string {
  const before = source.string(wrapper)
  const after = source.string(wrapper + WrapperAt.after)
  return (code) => before + code + after
}

function readContainer(source: FieldSource, field: Field, at: number): unknown {
  switch (field.kind) {
    case 'ATTRS':
      return mapList(at, (attr) => readAttr(source, attr))
    case 'NODES':
      return mapList(at, (node) => source.node(node))
    case 'VALUE_MAP':
      return readMap(source, at, (attr) => readAttrValue(source, attr))
    case 'ATTR_MAP':
      return source.rangeOrigin < 0 ? {} : readMap(source, at, (attr) => readAttr(source, attr))
    case 'TOKENS':
      return mapList(at, (token) => readToken(source, token))
    case 'BRANCHES':
      return mapList(at, (branch) => ({
        exp: optionalString(source, branch),
        block: source.node(intAt(branch + BranchAt.block)),
      }))
    case 'DIRECTIVES':
      return mapList(at, (directive) => readDirective(source, directive))
    case 'SLOT_MAP':
      return readMap(source, at, (slot) => source.node(intAt(slot + ScopedSlotAt.content)))
    case 'EVENT_MAP':
      return readMap(source, at, (event) => readEvent(source, event))
    case 'MODEL':
      return {
        value: source.string(intAt(at)),
        expression: source.string(intAt(at) + ComponentModelAt.expression),
        callback: source.string(intAt(at) + ComponentModelAt.callback),
      }
    default:
      return readWrapper(source, intAt(at))
  }
}

/** Whether JavaScript lists the field among the node's keys. */
export function hasField(source: FieldSource, node: number, field: Field): boolean {
  if (field.kind === 'OFFSET') return source.rangeOrigin >= 0 && intAt(node + field.offset) >= 0
  return hasBit(node, field.bit)
}

/** The value of a field that the node has. */
export function readField(source: FieldSource, node: number, field: Field): unknown {
  const at = node + field.offset
  switch (field.kind) {
    case 'STRING':
    case 'CODE':
      return optionalString(source, at)
    case 'FLAG':
      return hasBit(node + NodeAt.truthy, field.bit)
    case 'BYTE':
      return bytes[at]
    case 'OFFSET':
      return intAt(at) - source.rangeOrigin
    case 'NODE':
      return intAt(at) ? source.node(intAt(at)) : undefined
    default:
      return hasBit(node + NodeAt.truthy, field.bit) ? readContainer(source, field, at) : undefined
  }
}
