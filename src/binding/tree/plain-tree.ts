// Reads a whole tree into plain objects.
import { C, NodeAt } from '../../../build/generated/layout'
import type { ASTElement } from '../ast-types'
import type { Job } from '../engine/job'
import { bytes, intAt, setInt } from '../engine/memory'
import { isProduction } from '../engine/platform'
import type { Settings } from '../settings'
import { FIELDS, fieldNamed } from './fields'
import { LazyObject, newTarget } from './lazy-object'
import { type FieldSource, hasField, readField } from './read-fields'
import type { Fields } from './write-fields'

const RANGE_FIELDS = [fieldNamed('start'), fieldNamed('end')]
const IN_EVERY_ELEMENT = (
  ['type', 'tag', 'attrsList', 'attrsMap', 'rawAttrsMap', 'children'] as const
).map(fieldNamed)
const [TYPE, TAG, ATTRS_LIST, ATTRS_MAP, RAW_ATTRS_MAP, CHILDREN] = IN_EVERY_ELEMENT
const TEXT = fieldNamed('text')
const ELEMENT_BITS = IN_EVERY_ELEMENT.reduce((bits, { bit }) => bits | (1 << bit), 0)
const TEXT_BITS = (1 << TYPE.bit) | (1 << TEXT.bit)

export const leadingSpace = (template: string): number =>
  template.length - template.trimStart().length

/** See FieldSource. As with the reference, a tree has no ranges in production mode. */
export const rangeOriginFor = (template: string, settings: Settings): number =>
  settings.flags & C.OPTION_RANGES && !isProduction() ? leadingSpace(template) : -1

export class PlainTree implements FieldSource {
  /** Every node met so far. Its number in here is kept in its struct. */
  private readonly nodes: Fields[] = []
  private readonly addresses: number[] = []

  constructor(
    private readonly job: Job,
    readonly rangeOrigin: number,
  ) {}

  string(str: number): string {
    return this.job.readString(str)
  }

  /** Undefined for a node that is not in the tree. */
  nodeAt(address: number): Fields | undefined {
    const number = intAt(address + NodeAt.view)
    return number ? this.nodes[number - 1] : undefined
  }

  node(address: number): object {
    return this.nodeAt(address) ?? this.add(address, this.start(address))
  }

  private add(address: number, node: Fields): Fields {
    this.addresses.push(address)
    setInt(address + NodeAt.view, this.nodes.push(node))
    return node
  }

  /** Engines make a literal much faster than they add keys one by one. */
  private start(address: number): Fields {
    const type = bytes[address + TYPE.offset]
    if (type !== 1) return { type, text: readField(this, address, TEXT) }
    return {
      type,
      tag: readField(this, address, TAG),
      attrsList: readField(this, address, ATTRS_LIST),
      attrsMap: readField(this, address, ATTRS_MAP),
      rawAttrsMap: readField(this, address, RAW_ATTRS_MAP),
      children: undefined,
    }
  }

  private finish(address: number, node: Fields): void {
    const isElement = node.type === 1
    if (isElement) node.children = readField(this, address, CHILDREN)
    for (let word = 0, done = isElement ? ELEMENT_BITS : TEXT_BITS; word < 2; word++, done = 0) {
      for (let bits = intAt(address + 4 * word) & ~done; bits; bits &= bits - 1) {
        const field = FIELDS[32 * word + 31 - Math.clz32(bits & -bits)]
        node[field.key] = readField(this, address, field)
      }
    }
    if (this.rangeOrigin >= 0)
      for (const field of RANGE_FIELDS)
        if (hasField(this, address, field)) node[field.key] = readField(this, address, field)
  }

  /** Other nodes will know the root as `identity`, while its fields go into `target`. */
  read(root: number, target: Fields = {}, identity: object = target): ASTElement {
    this.add(root, identity as Fields)
    this.finish(root, Object.assign(target, this.start(root)))
    // The lists grow meanwhile.
    for (let i = 1; i < this.nodes.length; i++) this.finish(this.addresses[i], this.nodes[i])
    return identity as ASTElement
  }
}

const WITHOUT_TRAPS: object = Object.assign(Object.create(null), { changed() {} })

type Fill = (target: Fields, identity: object) => void

/** A root element that is filled in when it is first looked at, unless `fillBy` has done that. */
export class LazyRoot extends LazyObject {
  private readonly target = newTarget()
  readonly proxy = new Proxy(this.target, this) as unknown as ASTElement

  constructor(private fill: Fill | undefined) {
    super()
  }

  /** Whether anything has looked at it. */
  isRead = false

  fillBy(fill: Fill): void {
    fill(this.target, this.proxy)
    this.fill = undefined
  }

  protected load(): void {
    if (this.fill) this.fillBy(this.fill)
    this.isRead = true
    Object.setPrototypeOf(this.target, Object.prototype)
    // Without traps, the Proxy costs much less to read.
    Object.setPrototypeOf(this, WITHOUT_TRAPS)
  }
}
