// One node of a live tree: its C struct and its JavaScript object, kept in step field by field.
import { C, NodeAt } from '../../../build/generated/layout'
import { intAt, refreshViews, wasm } from '../engine/memory'
import { hasOwn, property, provides } from '../own'
import { type Field, FIELD_BY_KEY, FIELDS, MARKS, setBit } from './fields'
import { LazyObject, newTarget } from './lazy-object'
import type { LiveTree } from './live-tree'
import { hasField, readField } from './read-fields'
import { matchesShadow, type Shadow, shadowOf, updated } from './shadow'
import type { Fields } from './write-fields'

/** Stands for the value of a key that does not exist. */
const MISSING = Symbol()

/** The key under which a node's Proxy gives its view. */
export const VIEW = Symbol()

/** A field that JavaScript has seen, and what each side held when they last agreed. */
export interface SharedField {
  view: NodeView
  field: Field
  inJs: Shadow
  inC: Shadow
  /** The last hook call in which it was brought up to date. */
  turn: number
}

export class NodeView extends LazyObject {
  /** What hooks see: a Proxy of `data`, or `data` itself if a hook made the node. */
  readonly node: Fields
  readonly data: Fields
  private readonly shared: SharedField[] = []

  constructor(
    readonly tree: LiveTree,
    readonly address: number,
    foreign?: Fields,
  ) {
    super()
    this.data = foreign ?? newTarget()
    this.node = foreign ?? new Proxy(this.data, this)
  }

  /** Whether a hook made the node. Nothing then tells which of its fields are used. */
  get isForeign(): boolean {
    return this.node === this.data
  }

  override get(target: Fields, key: string | typeof VIEW): unknown {
    if (key === VIEW) return this
    this.load(target, key)
    return target[key]
  }

  protected load(_: Fields, key?: PropertyKey): void {
    const { tree } = this
    if (!tree.isLive) return tree.settle()
    if (key === undefined) return this.shareAll()
    const field = FIELD_BY_KEY.get(key)
    if (field) this.share(field)
  }

  /**
   * Whether the optimizer's marks were set by someone else. A tree that is given to a stage may
   * have its own, but those never have `static: false` without `staticRoot`.
   */
  private get isMarkedByUser(): boolean {
    const { data } = this
    if (!this.isForeign) return MARKS.some(({ key }) => hasOwn(data, key))
    return property(data, 'static') === false && !provides(data, 'staticRoot')
  }

  /** Any key that the reference does not expect stops an element being static. */
  protected override changed(key?: PropertyKey): void {
    const field = key === undefined ? undefined : FIELD_BY_KEY.get(key)
    if (!this.tree.isLive || (field && !MARKS.includes(field))) return
    const isUnknown = (own: string): boolean =>
      !FIELD_BY_KEY.has(own) && !this.tree.staticKeys?.includes(own)
    setBit(
      this.address,
      C.FIELD_FOREIGN,
      this.isMarkedByUser || Object.keys(this.data).some(isUnknown),
    )
  }

  private valueInJs({ key }: Field): unknown {
    // A hook's own node may inherit from another.
    return (this.isForeign ? provides : hasOwn)(this.data, key) ? this.data[key] : MISSING
  }

  private valueInC(field: Field): unknown {
    const { tree, address } = this
    if (!hasField(tree, address, field)) return MISSING
    const wrapper = field.kind === 'WRAPPER' ? intAt(address + field.offset) : 0
    return wrapper && !intAt(wrapper) ? this.data[field.key] : readField(tree, address, field)
  }

  /** Copies the field to JavaScript if it has changed in C. */
  private pull(entry: SharedField): void {
    const { field } = entry
    const value = this.valueInC(field)
    if (matchesShadow(value, field.depth, entry.inC)) return
    entry.inC = shadowOf(value, field.depth)
    if (value === MISSING) Reflect.deleteProperty(this.data, field.key)
    else Reflect.set(this.data, field.key, updated(this.valueInJs(field), value, field.depth))
    entry.inJs = shadowOf(this.valueInJs(field), field.depth)
  }

  /** Copies the field to C if it has changed in JavaScript. Returns whether it had. */
  push(entry: SharedField): boolean {
    const { field } = entry
    const value = this.valueInJs(field)
    if (matchesShadow(value, field.depth, entry.inJs)) return false
    const { tree, address } = this
    tree.keepingOrigins(
      () => this.valueInC(field),
      () =>
        tree.writer.field(address, field, value === MISSING ? undefined : value, value !== MISSING),
    )
    wasm.refresh(
      tree.job.ctx,
      address,
      field.bit < 32 ? 1 << field.bit : 0,
      field.bit < 32 ? 0 : 1 << field.bit,
    )
    refreshViews()
    entry.inJs = shadowOf(value, field.depth)
    entry.inC = shadowOf(this.valueInC(field), field.depth)
    return true
  }

  private update(entry: SharedField): void {
    const { tree } = this
    if (entry.turn === tree.turn) return
    entry.turn = tree.turn
    tree.touched.push(entry)
    if (!tree.isLive || !this.push(entry)) this.pull(entry)
  }

  /** Brings the field up to date, and has it written back after the current hook. */
  share(field: Field): void {
    const { shared, tree } = this
    for (let i = 0; i < shared.length; i++)
      if (shared[i].field === field) return this.update(shared[i])
    const value = this.valueInC(field)
    if (value !== MISSING) this.data[field.key] = value
    const shadow = shadowOf(value, field.depth)
    const entry = { view: this, field, inJs: shadow, inC: shadow, turn: tree.turn }
    shared.push(entry)
    tree.touched.push(entry)
  }

  shareAll(): void {
    for (const field of FIELDS) this.share(field)
  }

  /** A hook may have kept what it was given earlier, and use it without coming through the Proxy. */
  shareAgain(): void {
    for (const entry of this.shared) this.update(entry)
  }

  pushAll(): void {
    for (const entry of this.shared) if (entry.field.depth || this.isForeign) this.push(entry)
    if (this.isForeign) this.changed()
  }

  /** Copies a node that a hook made to its new, zeroed struct. */
  adopt(): void {
    this.tree.writer.place(this.address, this.data)
    for (const field of FIELDS) {
      const missing = shadowOf(MISSING, field.depth)
      this.shared.push({ view: this, field, inJs: missing, inC: missing, turn: -1 })
    }
    this.pushAll()
  }

  get parentAddress(): number {
    return intAt(this.address + NodeAt.parent)
  }
}
