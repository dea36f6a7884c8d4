// Components. Vue renders a child again whenever it is given slot content or a new literal. Here a
// child is passed over if what it is given, after any edits on the way, is what it had.
import { build } from './build'
import { lend } from './children'
import { sameValues } from './compare'
import { currentTick, isForced, noteEvaluation, recordOf } from './instances'
import { isObject, Kind, nodesPart, Part } from './part'
import { addShapes, withShape } from './snapshots'
import type { Bag, Constructor, Instance, VNode, VNodeHook } from './vue-internals'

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

/** An element whose tag, the first of `values`, may name a component. */
export function component(
  builder: () => unknown,
  site: number,
  values: unknown[],
  vm: Instance,
): unknown {
  const tag = values[0]
  const definition = typeof tag === 'string' ? registered(vm, tag) : tag
  const found = definition ? classOf(vm, definition) : typeof tag === 'string' && tag
  const part = new Part(Kind.CONTROL, site, values, builder)
  if (!found || values.some(changesTag)) return build(part, true)
  addShapes(values).push(found)
  noteEvaluation(vm, site)
  return part
}

function listGiven(vnode: VNode, part: Part, content: VNode[] | undefined): unknown[] {
  const options = vnode.componentOptions!
  const data = vnode.data!
  const given: unknown[] = [vnode.context, content ? nodesPart(content) : options.children && {}]
  const add = (value: unknown): unknown =>
    given.push(
      (Object(value) === value &&
        part.values.filter((each) => each instanceof Part && each.made === value)[0]) ||
        withShape(value),
    )
  const addAll = (bag: Bag | undefined, byValue?: boolean): void => {
    for (const name in bag) {
      given.push(name)
      add(byValue ? bag[name] : !bag[name])
    }
    given.push(0)
  }
  content?.forEach((child) => given.push(child.key))
  // Some components read their class and style from their vnode.
  ;[data.scopedSlots, data.class, data.staticClass, data.style].forEach(add)
  addAll(options.propsData, true)
  addAll(data.attrs, true)
  addAll(options.listeners)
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

function beforeEachRender(vm: Instance): void {
  const record = recordOf(vm)
  const watcher = vm._watcher
  const { before } = watcher
  watcher.before = () => {
    record.catchUp!()
    before()
  }
}

export function manageComponent(vnode: VNode, part: Part): void {
  const options = vnode.componentOptions!
  const hooks = vnode.data!.hook!
  const { init, prepatch } = hooks
  const owner = vnode.context
  /** Until some code reads the children. */
  let parts = options.children
  let children: VNode[] | undefined
  if (parts)
    Object.defineProperty(options, 'children', {
      get: () => (parts ? (options.children = lend(parts)) : children),
      set(value) {
        parts = undefined
        children = value
      },
    })

  const handOver =
    (isNew: boolean): VNodeHook =>
    (first, second) => {
      const current = isNew ? first : second
      const content = current.componentOptions === options ? parts : undefined
      const given = listGiven(current, part, content)
      const isSame = !isNew && !isForced() && first._given && sameValues(given, first._given)
      ;(isSame ? passOver : isNew ? init : prepatch)(first, second)
      current._given = given
      follow(current.componentInstance!, content, isSame)
    }

  function follow(vm: Instance, content: VNode[] | undefined, isPassedOver: unknown): void {
    const record = recordOf(vm)
    if (!record.catchUp) beforeEachRender(vm)
    if (!isPassedOver) record.givenIn = currentTick(vm)
    // A child that renders in the same tick as its parent must find new vnodes in its slots.
    record.catchUp = () => {
      const tick = currentTick(vm)
      if (!content || record.givenIn === tick || recordOf(owner).evaluatedIn?.[part.site] !== tick)
        return
      const { $vnode } = vm
      const { scopedSlots } = $vnode.data!
      if (scopedSlots) scopedSlots._normalized = undefined
      record.givenIn = tick
      $vnode.componentOptions!.children = lend(content)
      prepatch($vnode, $vnode)
    }
  }

  // Marked so that Vue adds no hooks of its own if the data is given to `createElement` again.
  ;(hooks.init = handOver(true))._merged = (hooks.prepatch = handOver(false))._merged = true
}
