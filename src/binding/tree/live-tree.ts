// A tree that hooks can see and change while C is still working on it.
//
// Nodes are Proxies that read a field from C when a hook first touches it. After each hook call,
// the touched fields are compared with what they held, and written back if they differ.
import { ContextAt, NodeAt, StrAt } from '../../../build/generated/layout'
import type { Job } from '../engine/job'
import { intAt, setInt } from '../engine/memory'
import { property } from '../own'
import { NodeView, type SharedField, VIEW } from './node-view'
import { type FieldSource, readDirective } from './read-fields'
import { Snapshot } from './snapshot'
import {
  asObject,
  type Fields,
  type FieldSink,
  malformed,
  type NodeWriter,
  nodeWriter,
} from './write-fields'
import { newRecord } from './write-records'

function requireShape(node: Fields, path: string, mustBeElement: boolean): void {
  const require = (key: string, expected: string, isRight: (value: unknown) => boolean): void => {
    const value = property(node, key)
    if (!isRight(value)) throw malformed(`${path}.${key}`, expected, value)
  }
  const isString = (value: unknown): boolean => typeof value === 'string'
  if (mustBeElement) require('type', '1, for an element', (type) => type === 1)
  else require('type', '1, 2 or 3', (type) => type === 1 || type === 2 || type === 3)
  if (node.type !== 1) return require(node.type === 2 ? 'expression' : 'text', 'a string', isString)
  require('tag', 'a string', isString)
  require('children', 'an array', Array.isArray)
  if (property(node, 'if')) require('ifConditions', 'an array', Array.isArray)
}

export class LiveTree implements FieldSource, FieldSink {
  /** Whether the job is still running. */
  isLive = true
  /** Counts hook calls. */
  turn = 0
  touched: SharedField[] = []
  readonly views: NodeView[] = []
  private foreign: Map<unknown, NodeView> | undefined = undefined
  private unadopted: NodeView[] = []
  private origins: Map<string, number> | undefined = undefined
  private snapshot: Snapshot | undefined = undefined
  private lazyWriter: NodeWriter | undefined = undefined

  constructor(
    readonly job: Job,
    readonly rangeOrigin: number,
    readonly staticKeys: string[] | undefined,
  ) {}

  get writer(): NodeWriter {
    return (this.lazyWriter ??= nodeWriter(this))
  }

  private addView(address: number, foreign?: Fields): NodeView {
    const view = new NodeView(this, address, foreign)
    setInt(address + NodeAt.view, this.views.push(view))
    return view
  }

  viewAt(address: number): NodeView {
    const number = intAt(address + NodeAt.view)
    return number ? this.views[number - 1] : this.addView(address)
  }

  node(address: number): Fields {
    const view = this.viewAt(address)
    return view.node
  }

  string(str: number): string {
    const text = this.job.readString(str)
    if (this.origins && intAt(str) && !this.origins.has(text)) this.origins.set(text, intAt(str))
    return text
  }

  writeString(str: number, text: string): void {
    const chars = this.origins?.get(text)
    if (!chars) return void this.job.writeString(str, text)
    setInt(str, chars)
    setInt(str + StrAt.length, text.length)
  }

  /** Lets `write` reuse the strings that `read` meets, so that they still map to the source. */
  keepingOrigins(read: () => void, write: () => void): void {
    const outer = this.origins
    this.origins = new Map()
    read()
    write()
    this.origins = outer
  }

  /** Points `pointer` at a new record of the directive, which a hook may have changed. */
  rewriteDirective(pointer: number, directive: object): void {
    this.keepingOrigins(
      () => readDirective(this, intAt(pointer)),
      () => setInt(pointer, this.writer.directive(directive)),
    )
  }

  addressOf(value: unknown, path: string, mustBeElement: boolean): number {
    const node = asObject(value, path)
    const own = (node as { [VIEW]?: NodeView })[VIEW]
    let view = own?.tree === this && own.node === node ? own : this.foreign?.get(node)
    if (!view || (mustBeElement && node.type !== 1)) requireShape(node, path, mustBeElement)
    if (!view) {
      view = this.addView(newRecord(this.job, NodeAt.SIZE), node)
      ;(this.foreign ??= new Map()).set(node, view)
      this.unadopted.push(view)
    }
    return view.address
  }

  /** Starts a hook call about the node at `address`. */
  enter(address: number): Fields {
    this.turn++
    const view = this.viewAt(address)
    view.shareAgain()
    const parent = view.parentAddress
    if (parent && intAt(parent + NodeAt.view)) this.viewAt(parent).shareAgain()
    if (this.foreign) this.shareForeignChildren(view)
    return view.node
  }

  private shareForeignChildren(view: NodeView): void {
    const { children } = view.node
    if (Array.isArray(children))
      for (const child of children) this.foreign?.get(child)?.shareAgain()
  }

  /** Ends a hook call: writes back what it changed, and copies in the nodes that it made. */
  leave(): void {
    // Both lists may grow meanwhile.
    for (let i = 0; i < this.touched.length; i++) {
      const entry = this.touched[i]
      entry.view.push(entry)
    }
    this.touched = []
    for (let i = 0; i < this.unadopted.length; i++) this.unadopted[i].adopt()
    if (this.unadopted.length) this.unadopted = []
  }

  /** Writes back changes to anything that was ever handed out. */
  pushAll(): void {
    for (const view of this.views) view.pushAll()
    this.leave()
  }

  /** Call as the job ends. The nodes stay readable. */
  detach(): void {
    this.isLive = false
    const { ctx } = this.job
    this.snapshot = new Snapshot(ctx, intAt(ctx + ContextAt.top))
    // Reading a foreign node cannot be noticed, so it cannot be put off.
    if (this.foreign) this.settle()
  }

  /** Fills in every node of a detached tree, once. */
  settle(): void {
    const { snapshot } = this
    if (!snapshot) return
    this.snapshot = undefined
    this.turn++
    snapshot.restoredFor(() => {
      for (const view of this.views) view.shareAll()
    })
    this.touched = []
  }
}
