// From JavaScript values to a node's fields in C. A value of the wrong shape gives a TypeError that
// names it, so C never sees one.
import {
  AttrAt,
  BranchAt,
  C,
  CodeAt,
  ComponentModelAt,
  DirectiveAt,
  EventAt,
  HandlerAt,
  MapAt,
  ModifierAt,
  NodeAt,
  PlaceAt,
  RangeAt,
  ScopedSlotAt,
  StrAt,
  TextTokenAt,
  WrapperAt,
} from '../../../build/generated/layout'
import type { Job } from '../engine/job'
import { setByte, setInt } from '../engine/memory'
import { describe, property, provided } from '../own'
import { type Field, setBit } from './fields'
import { newRecord, writeList, writeMap } from './write-records'

export type Fields = Record<string, unknown>

export interface FieldSink {
  readonly job: Job
  readonly rangeOrigin: number
  writeString(str: number, text: string): void
  /** The address of a node, which is copied to C if it is new. */
  addressOf(node: unknown, path: string, mustBeElement: boolean): number
}

export function malformed(path: string, expected: string, value: unknown): TypeError {
  const actual = typeof value === 'number' ? value : describe(value)
  return new TypeError(`Malformed AST: \`${path}\` must be ${expected}, but is ${actual}.`)
}

export function asObject(value: unknown, path: string): Fields {
  if (typeof value === 'object' && value && !Array.isArray(value)) return value as Fields
  throw malformed(path, 'an object', value)
}

function asArray(value: unknown, path: string): unknown[] {
  if (Array.isArray(value)) return value
  throw malformed(path, 'an array', value)
}

const isAbsent = (value: unknown): boolean =>
  value === undefined || value === null || value === false

/** Hooks write `value: true` or `key: 1`, which the reference prints as they are. */
function asCode(value: unknown, path: string): string {
  if (typeof value === 'string') return value
  if (typeof value === 'number' || typeof value === 'boolean') return String(value)
  throw malformed(path, 'a string', value)
}

class FieldWriter {
  private readonly job: Job

  constructor(private readonly sink: FieldSink) {
    this.job = sink.job
  }

  private text(str: number, record: Fields, key: string, path: string): void {
    this.sink.writeString(str, asCode(property(record, key), `${path}.${key}`))
  }

  private optionalText(str: number, value: unknown, path: string): void {
    setInt(str, 0)
    setInt(str + StrAt.length, 0)
    if (!isAbsent(value)) this.sink.writeString(str, asCode(value, path))
  }

  private offset(value: unknown): number {
    return typeof value === 'number' ? value + Math.max(this.sink.rangeOrigin, 0) : -1
  }

  place(address: number, record: Fields): void {
    for (const range of [address, address + PlaceAt.exact]) {
      setInt(range, this.offset(property(record, 'start')))
      setInt(range + RangeAt.end, this.offset(property(record, 'end')))
    }
  }

  private dynamism(record: Fields): number {
    const dynamic = property(record, 'dynamic')
    return dynamic === undefined ? C.DYNAMIC_UNSET : dynamic ? C.DYNAMIC_YES : C.DYNAMIC_NO
  }

  private list(at: number, value: unknown, path: string, write: Write): void {
    writeList(this.job, at, asArray(value, path), (item, i) =>
      write.call(this, item, `${path}[${i}]`),
    )
  }

  private map(at: number, value: unknown, path: string, write: Write): void {
    const entries = Object.entries(provided(asObject(value, path)))
    writeMap(this.job, at, entries, ([key, item]) => {
      const entry = write.call(this, item, `${path}[${JSON.stringify(key)}]`, key)
      this.sink.writeString(entry, key)
      return entry
    })
  }

  private attr(value: unknown, path: string, key?: string): number {
    const record = asObject(value, path)
    const attr = newRecord(this.job, AttrAt.SIZE)
    if (key === undefined) this.text(attr, record, 'name', path)
    this.sink.writeString(
      attr + AttrAt.value,
      asCode(property(record, 'value') ?? '', `${path}.value`),
    )
    this.place(attr + AttrAt.place, record)
    setByte(attr + AttrAt.dynamic, this.dynamism(record))
    return attr
  }

  /** In `attrsList` a value is not yet code, and the reference prints its JSON. */
  private writtenAttr(value: unknown, path: string): number {
    const record = asObject(value, path)
    const given = property(record, 'value')
    if (typeof given === 'string') return this.attr(record, path)
    const attr = this.attr({ ...provided(record), value: String(JSON.stringify(given)) }, path)
    setByte(attr + AttrAt.is_json, 1)
    return attr
  }

  private attrValue(value: unknown, path: string): number {
    const attr = newRecord(this.job, AttrAt.SIZE)
    this.optionalText(attr + AttrAt.value, value, path)
    this.place(attr + AttrAt.place, {})
    return attr
  }

  private modifiers(record: Fields, path: string): number {
    const modifiers = property(record, 'modifiers')
    if (!modifiers) return 0
    const map = newRecord(this.job, MapAt.SIZE)
    const names = Object.entries(asObject(modifiers, `${path}.modifiers`)).filter(
      ([, value]) => JSON.stringify(value) !== undefined,
    )
    writeMap(this.job, map, names, ([name, value]) => {
      const modifier = newRecord(this.job, ModifierAt.SIZE)
      this.job.writeString(modifier, name)
      if (value !== true) this.job.writeString(modifier + ModifierAt.json, JSON.stringify(value))
      setByte(modifier + ModifierAt.is_off, value ? 0 : 1)
      return modifier
    })
    return map
  }

  private handler(value: unknown, path: string): number {
    const record = asObject(value, path)
    const handler = newRecord(this.job, HandlerAt.SIZE)
    this.text(handler, record, 'value', path)
    setInt(handler + HandlerAt.modifiers, this.modifiers(record, path))
    setInt(handler + HandlerAt.dynamic, this.dynamism(record))
    this.place(handler + HandlerAt.place, record)
    return handler
  }

  private event(value: unknown, path: string): number {
    const event = newRecord(this.job, EventAt.SIZE)
    const isArray = Array.isArray(value)
    setByte(event + EventAt.is_array, Number(isArray))
    let link = event + EventAt.first
    for (const item of isArray ? value : value ? [value] : []) {
      const handler = this.handler(item, path)
      setInt(link, handler)
      setInt(event + EventAt.last, handler)
      link = handler + HandlerAt.next
    }
    return event
  }

  directive(value: unknown, path: string): number {
    const record = asObject(value, path)
    const directive = newRecord(this.job, DirectiveAt.SIZE)
    this.text(directive, record, 'name', path)
    this.sink.writeString(directive + DirectiveAt.raw_name, String(property(record, 'rawName')))
    this.optionalText(directive + DirectiveAt.value, property(record, 'value'), `${path}.value`)
    this.optionalText(directive + DirectiveAt.arg, property(record, 'arg'), `${path}.arg`)
    setInt(directive + DirectiveAt.modifiers, this.modifiers(record, path))
    setByte(directive + DirectiveAt.is_dynamic_arg, property(record, 'isDynamicArg') ? 1 : 0)
    this.place(directive + DirectiveAt.place, record)
    return directive
  }

  private token(value: unknown, path: string): number {
    const token = newRecord(this.job, TextTokenAt.SIZE)
    if (typeof value === 'string') this.sink.writeString(token, value)
    else
      for (const str of [token, token + TextTokenAt.source])
        this.text(str, asObject(value, path), '@binding', path)
    return token
  }

  /** JSON leaves out the `block` of the first branch, which is `owner` itself. */
  private branch(value: unknown, path: string, owner: number): number {
    const record = asObject(value, path)
    const branch = newRecord(this.job, BranchAt.SIZE)
    this.optionalText(branch, property(record, 'exp'), `${path}.exp`)
    const block = property(record, 'block')
    const isOwner = block === undefined && path.endsWith('[0]')
    setInt(
      branch + BranchAt.block,
      isOwner ? owner : this.sink.addressOf(block, `${path}.block`, true),
    )
    return branch
  }

  private slot(value: unknown, path: string): number {
    const slot = newRecord(this.job, ScopedSlotAt.SIZE)
    setInt(slot + ScopedSlotAt.content, this.sink.addressOf(value, path, true))
    return slot
  }

  private model(value: unknown, path: string): number {
    const record = asObject(value, path)
    const model = newRecord(this.job, ComponentModelAt.SIZE)
    this.text(model, record, 'value', path)
    this.text(model + ComponentModelAt.expression, record, 'expression', path)
    this.text(model + ComponentModelAt.callback, record, 'callback', path)
    return model
  }

  /** An empty Wrapper tells C to call the function through a hook. */
  private wrapper(value: unknown, path: string): number {
    if (typeof value !== 'function') throw malformed(path, 'a function', value)
    return newRecord(this.job, WrapperAt.SIZE)
  }

  value(node: number, { key, kind, offset }: Field, given: unknown): void {
    const at = node + offset
    const isSet = !isAbsent(given)
    const items = isSet ? given : []
    const entries = isSet ? given : {}
    switch (kind) {
      case 'STRING':
        return this.optionalText(at, given, key)
      case 'CODE':
        // C reads the new text when it needs to.
        setInt(at + CodeAt.record, 0)
        return this.optionalText(at, given, key)
      case 'BYTE':
        return setByte(at, Number(given) || 0)
      case 'OFFSET':
        return setInt(at, this.offset(given))
      case 'NODE':
        return setInt(at, isSet ? this.sink.addressOf(given, key, true) : 0)
      case 'NODES':
        return this.list(at, items, key, (node, path) => this.sink.addressOf(node, path, false))
      case 'ATTRS':
        return this.list(at, items, key, key === 'attrsList' ? this.writtenAttr : this.attr)
      case 'TOKENS':
        return this.list(at, items, key, this.token)
      case 'BRANCHES':
        return this.list(at, items, key, (branch, path) => this.branch(branch, path, node))
      case 'DIRECTIVES':
        return this.list(at, items, key, this.directive)
      case 'VALUE_MAP':
        return this.map(at, entries, key, this.attrValue)
      case 'ATTR_MAP':
        return this.map(at, entries, key, this.attr)
      case 'SLOT_MAP':
        return this.map(at, entries, key, this.slot)
      case 'EVENT_MAP':
        return this.map(at, entries, key, this.event)
      case 'MODEL':
        return setInt(at, isSet ? this.model(given, key) : 0)
      case 'WRAPPER':
        return setInt(at, isSet ? this.wrapper(given, key) : 0)
    }
  }
}

type Write = (value: unknown, path: string, key?: string) => number

export interface NodeWriter {
  /** Sets one field of the node at `node`. `isPresent` says whether the key exists at all. */
  field(node: number, field: Field, value: unknown, isPresent: boolean): void
  /** Sets both of a new node's ranges from its `start` and `end`. */
  place(node: number, record: Fields): void
  /** Returns the address of a new record. */
  directive(directive: object): number
}

export function nodeWriter(sink: FieldSink): NodeWriter {
  const writer = new FieldWriter(sink)
  return {
    field(node, field, value, isPresent) {
      writer.value(node, field, value)
      setBit(node, field.bit, isPresent)
      setBit(node + NodeAt.truthy, field.bit, Boolean(value))
    },
    place: (node, record) => writer.place(node + NodeAt.place, record),
    directive: (directive) => writer.directive(directive, 'directives[]'),
  }
}
