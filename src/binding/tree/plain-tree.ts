// Reads a whole tree into plain objects.
import { C } from '../../../build/generated/layout'
import type { ASTElement } from '../ast-types'
import type { Job } from '../engine/job'
import { intAt } from '../engine/memory'
import { isProduction } from '../engine/platform'
import type { Settings } from '../settings'
import { FIELDS, fieldNamed } from './fields'
import { LazyObject, newTarget } from './lazy-object'
import { type FieldSource, hasField, readField } from './read-fields'
import type { Fields } from './write-fields'

const RANGE_FIELDS = [fieldNamed('start'), fieldNamed('end')]

export const leadingSpace = (template: string): number =>
  template.length - template.trimStart().length

/** See FieldSource. As with the reference, a tree has no ranges in production mode. */
export const rangeOriginFor = (template: string, settings: Settings): number =>
  settings.flags & C.OPTION_RANGES && !isProduction() ? leadingSpace(template) : -1

export class PlainTree implements FieldSource {
  /** Every node met so far, by address. */
  readonly nodes = new Map<number, object>()

  constructor(
    private readonly job: Job,
    readonly rangeOrigin: number,
  ) {}

  string(str: number): string {
    return this.job.readString(str)
  }

  node(address: number): object {
    let node = this.nodes.get(address)
    if (!node) this.nodes.set(address, (node = {}))
    return node
  }

  private fill(address: number, node: Fields): void {
    for (let word = 0; word < 2; word++) {
      for (let bits = intAt(address + 4 * word); bits; bits &= bits - 1) {
        const field = FIELDS[32 * word + 31 - Math.clz32(bits & -bits)]
        node[field.key] = readField(this, address, field)
      }
    }
    for (const field of RANGE_FIELDS)
      if (hasField(this, address, field)) node[field.key] = readField(this, address, field)
  }

  /** Other nodes will know the root as `identity`, while its fields go into `target`. */
  read(root: number, target: Fields = {}, identity: object = target): ASTElement {
    this.nodes.set(root, identity)
    // A Map's iterator also visits what is added meanwhile.
    for (const [address, node] of this.nodes)
      this.fill(address, address === root ? target : (node as Fields))
    return identity as ASTElement
  }
}

type Fill = (target: Fields, identity: object) => void

class LazyRoot extends LazyObject {
  readonly proxy: object = new Proxy(newTarget(), this)

  constructor(private fill: Fill | undefined) {
    super()
  }

  protected load(target: Fields): void {
    const { fill } = this
    if (!fill) return
    fill(target, this.proxy)
    this.fill = undefined
    Object.setPrototypeOf(target, Object.prototype)
  }
}

/** A root element that `fill` fills in when it is first looked at. */
export const lazyRoot = (fill: Fill): ASTElement => new LazyRoot(fill).proxy as ASTElement
