// Components. Vue renders a child again whenever it is given slot content or a new literal. Here a
// child is passed over if what it is given, after any edits on the way, is what it had.
import { build } from './build'
import { lend } from './children'
import { sameValues } from './compare'
import {
  currentTick,
  type InstanceRecord,
  isForced,
  lastEvaluation,
  noteEvaluation,
  recordOf,
} from './instances'
import { isObject, Kind, nodesPart, Part, type Shown } from './part'
import { addShapes, withShape } from './snapshots'
import type { ComponentOptions, Constructor, Instance, VNode, VNodeHook } from './vue-internals'

const spellings: Record<string, string[]> = Object.create(null)

function registered(vm: Instance, tag: string): unknown {
  const { components } = vm.$options
  let names = spellings[tag]
  if (!names) {
    const camel = tag.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())
    names = spellings[tag] = [tag, camel, camel.charAt(0).toUpperCase() + camel.slice(1)]
  }
  for (const name of names) if ({}.hasOwnProperty.call(components, name)) return components[name]
  return components[names[0]] || components[names[1]] || components[names[2]]
}

/** The class of a component, or undefined if each render must make its vnode at once. */
function classOf(vm: Instance, definition: unknown): Constructor | undefined {
  let found = (isObject(definition) ? vm.$options._base.extend(definition) : definition) as
    Constructor | undefined
  if (found && found.cid === undefined) found = found.error ? undefined : found.resolved
  // A <transition-group> measures its children on every render.
  return found && !found.options.functional && !found.options.props?.moveClass ? found : undefined
}

const changesTag = (value: unknown): unknown =>
  value instanceof Part && value.kind === Kind.VALUE && hasIs(value.made)

const hasIs = (bound: unknown): unknown =>
  isObject(bound) && (Array.isArray(bound) ? bound.some(hasIs) : bound.is != null)

/** An element whose tag, the part's first input, may name a component. */
export function component(part: Part, vm: Instance): unknown {
  const { values } = part
  const tag = values[0]
  const definition = typeof tag === 'string' ? registered(vm, tag) : tag
  // Vue takes the namespace from all that is inside a <foreignObject>, which must be vnodes by then.
  const isPlain = typeof tag === 'string' && tag !== 'foreignObject'
  const found = definition ? classOf(vm, definition) : isPlain && tag
  if (!found || values.some(changesTag)) return build(part, true)
  addShapes(values).push(found)
  noteEvaluation(vm, part)
  return part
}

/** A literal or a copy is compared by the part that made it. */
function inputFor(value: unknown, { values }: Part): unknown {
  if (!isObject(value) && typeof value !== 'function') return value
  for (const each of values) if (each instanceof Part && each.made === value) return each
  return withShape(value)
}

function listGiven(vnode: VNode, part: Part, content: VNode[] | undefined): unknown[] {
  const options = vnode.componentOptions!
  const { propsData, listeners } = options
  const data = vnode.data!
  const { attrs } = data
  const given: unknown[] = [
    vnode.context,
    content ? nodesPart(content) : options.children && {},
    inputFor(data.scopedSlots, part),
    // Some components read these from their vnode.
    inputFor(data.class, part),
    inputFor(data.style, part),
    data.staticClass,
  ]
  if (content) for (const child of content) given.push(child.key)
  for (const name in propsData) given.push(name, inputFor(propsData[name], part))
  given.push(0)
  for (const name in attrs) given.push(name, inputFor(attrs[name], part))
  given.push(0)
  for (const name in listeners) given.push(name, !listeners[name])
  return given
}

/** What Vue's own hook does, but for rendering the child. */
function passOver(old: VNode, vnode: VNode): void {
  const vm = (vnode.componentInstance = old.componentInstance!)
  const { listeners } = vnode.componentOptions!
  const invokers = (vnode.componentOptions = old.componentOptions!).listeners!
  for (const name in listeners)
    if (listeners[name] !== invokers[name]) invokers[name].fns = listeners[name]
  vm.$vnode = vm.$options._parentVnode = vm._vnode.parent = vnode
}

/** A child that renders in the same tick as its parent must find new vnodes in its slots. */
function catchUp(vm: Instance, record: InstanceRecord): void {
  const { content, part, renew } = record
  const { $vnode } = vm
  const tick = currentTick(vm)
  if (record.givenIn === tick) return
  if (!content || lastEvaluation($vnode.context, part!) !== tick) {
    // It may edit its old slots or its props, which its parent's next render must undo.
    record.shown!.isUntracked = true
    $vnode._given = undefined
    return
  }
  const { scopedSlots } = $vnode.data!
  if (scopedSlots) scopedSlots._normalized = undefined
  record.givenIn = tick
  $vnode.componentOptions!.children = lend(content)
  renew!($vnode, $vnode)
}

function follow(vm: Instance, prepatch: VNodeHook): InstanceRecord {
  const record = recordOf(vm)
  if (!record.renew) {
    record.renew = prepatch
    const watcher = vm._watcher
    const { before } = watcher
    watcher.before = () => {
      catchUp(vm, record)
      before()
    }
  }
  return record
}

// One descriptor for all, since a closure each would make every such object a slow dictionary.
const LAZY_CHILDREN: PropertyDescriptor & ThisType<ComponentOptions> = {
  get() {
    return this._parts ? (this.children = lend(this._parts)) : this._children
  },
  set(children) {
    this._parts = undefined
    this._children = children
  },
  enumerable: true,
  configurable: true,
}

export function manageComponent(vnode: VNode, part: Part): void {
  const { Ctor, propsData, listeners, tag, children } = vnode.componentOptions!
  if (children) {
    const lazy = { Ctor, propsData, listeners, tag, _parts: children, _children: undefined }
    vnode.componentOptions = Object.defineProperty(lazy, 'children', LAZY_CHILDREN)
  }
  const options = vnode.componentOptions!
  const hooks = vnode.data!.hook!
  const { init, prepatch } = hooks
  const shown: Shown = (part.shown = {})

  const handOver =
    (isNew: boolean): VNodeHook =>
    (first, second) => {
      const current = isNew ? first : second
      const content = current.componentOptions === options ? options._parts : undefined
      const given = listGiven(current, part, content)
      const isSame = !isNew && !isForced() && first._given && sameValues(given, first._given)
      ;(isSame ? passOver : isNew ? init : prepatch)(first, second)
      current._given = given
      // Instances that are made from copies of one vnode share its props, and the vnodes in its slots.
      if (current !== vnode && current.componentOptions === options) {
        shown.isUntracked = true
        current._given = vnode._given = undefined
      }
      const vm = current.componentInstance!
      const record = follow(vm, prepatch)
      record.content = content
      record.part = part
      record.shown = shown
      if (!isSame) record.givenIn = currentTick(vm)
    }

  // Marked so that Vue adds no hooks of its own if the data is given to `createElement` again.
  ;(hooks.init = handOver(true))._merged = (hooks.prepatch = handOver(false))._merged = true
}
