// Components. Outside typing, each gets a new vnode from the render that evaluates it, and Vue does
// with that what it always does. While the user types, one that is given what it had may wait.
import { build } from './build'
import { isIdentical, sameInputs, sameSite } from './compare'
import { lend } from './lend'
import { isArray, isObject, isPart, Kind, type Part } from './part'
import { watchShapes } from './shapes'
import { letsWait, rendererWhileTyping } from './typing'
import type { ComponentOptions, VNode, VNodeHook } from './vue-internals'

const hasIs = (bound: unknown): boolean =>
  isObject(bound) && (isArray(bound) ? bound.some(hasIs) : bound.is != null)

/** Whether an input is an object for v-bind that names another tag. */
const changesTag = (value: unknown): boolean =>
  isPart(value) && value.kind === Kind.VALUE && hasIs(value.made)

export const control = (part: Part): unknown =>
  part.values.some(changesTag) ? build(part, true) : part

const isStateful = ({ componentOptions, fnContext, asyncFactory }: VNode): boolean =>
  !!componentOptions && !fnContext && (!asyncFactory || !!asyncFactory.resolved)

/** Returns the part, or the vnodes of what must render every time, as a functional component must. */
export function component(part: Part, tag: unknown): unknown {
  const { Dep, statefulTags } = part.template!
  if (!Dep || part.values.some(changesTag)) return build(part, true)
  part.changes = watchShapes(part.values, Dep)
  part.renderer = rendererWhileTyping(Dep)
  if (part.renderer && tag && statefulTags[part.site!] === tag) return part
  const vnode = (part.made = (part.renderer ? buildWaiting : build)(part, true)) as VNode
  statefulTags[part.site!] = isStateful(vnode) && tag
  return isStateful(vnode) ? part : vnode
}

interface LazyOptions extends ComponentOptions {
  _content: VNode[] | undefined
  _isRead: boolean
}

// One descriptor for all, since a closure each would make every such object a slow dictionary.
const LAZY_CHILDREN: PropertyDescriptor & ThisType<LazyOptions> = {
  get() {
    if (!this._isRead) this.children = lend(this._content)
    return this._content
  },
  set(children) {
    this._content = children
    this._isRead = true
  },
  enumerable: true,
  configurable: true,
}

/** What a vnode gives its component, after any edits by the code that it was lent to. */
function listGiven({ componentOptions, data }: VNode): unknown[] {
  const { propsData, listeners } = componentOptions!
  const { attrs, scopedSlots } = data!
  const given: unknown[] = [scopedSlots]
  for (const name in propsData) given.push(name, propsData[name])
  for (const name in attrs) given.push(name, attrs[name])
  for (const name in listeners) given.push(name, listeners[name] == null)
  return given
}

/** Where a part has the same inputs, an object that its builder made is an equal literal. */
const sameGiven = (given: unknown[], olds: unknown[], built: unknown[]): boolean =>
  given.length === olds.length &&
  given.every(
    (value, i) => isIdentical(value, olds[i]) || (value === built[i] && Object(value) === value),
  )

/** What Vue's own hook does, but for giving the child its props and slots. */
function passOver(old: VNode, vnode: VNode): void {
  const vm = (vnode.componentInstance = old.componentInstance!)
  const { listeners } = vnode.componentOptions!
  for (const name in listeners) {
    const wrapper = vm.$options._parentListeners?.[name]
    if (wrapper && wrapper !== listeners[name]) wrapper.fns = listeners[name]
  }
  vnode.componentOptions = old.componentOptions
  vm.$vnode = vm.$options._parentVnode = vm._vnode.parent = vnode
}

/** A vnode whose component waits, if it is patched against one that gave the same. */
export function buildWaiting(part: Part, lends?: boolean): VNode {
  const vnode = build(part, lends) as VNode
  if (!isStateful(vnode)) return vnode
  const { Ctor, propsData, listeners, tag, children: _content } = vnode.componentOptions!
  const options: LazyOptions = { Ctor, propsData, listeners, tag, _content, _isRead: false }
  vnode.componentOptions = Object.defineProperty(options, 'children', LAZY_CHILDREN)
  const built = listGiven(vnode)
  const waits = (old: VNode, current: VNode): boolean =>
    current.componentOptions === options &&
    !(options._isRead && options._content) &&
    sameSite(part, old._part) &&
    sameInputs(part, old._part) &&
    sameGiven(listGiven(current), listGiven(old), built) &&
    letsWait(part, old._part, old)

  const hooks = vnode.data!.hook!
  const { prepatch } = hooks
  const hook: VNodeHook = (old, current) => {
    // A copy of a vnode that has been passed over may have to render.
    if (current.componentOptions === vnode.componentOptions) current.componentOptions = options
    if (waits(old, current)) passOver(old, current)
    else prepatch(old, current)
  }
  // So that Vue does not add its own again, if the data is given to `createElement`.
  hook._merged = true
  hooks.prepatch = hook
  return vnode
}
