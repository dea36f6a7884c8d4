// When a component may wait, and how it catches up.
import type { Part } from './part'
import type { DepClass, Instance, VNode } from './vue-internals'

/** In milliseconds without a key. */
const PAUSE = 300

// Firefox runs microtasks only when the key's own event ends, or the `text` of an input method.
const KEY_EVENT = /^(keypress|text|compositionend)$/
const TEXT_FIELD = /^(text|textarea|search|url|tel|email|password|number)$/

/** The helper names no global of a page: Vue's compileTemplate would look for it on the instance. */
const windowOf = (vm: Instance): Window | null | undefined =>
  vm.$root.$el?.ownerDocument?.defaultView

/** Vue updates in a microtask, which runs while a real event is still the current one. */
function fieldTypedIn(page: Window): Node | undefined {
  const event = page.event as (InputEvent & KeyboardEvent) | undefined
  if (!event || !event.eventPhase || event.key === 'Enter') return
  const field = event.target as HTMLInputElement
  const isEdit = event.inputType || KEY_EVENT.test(event.type)
  return isEdit && (field.isContentEditable || TEXT_FIELD.test(field.type)) ? field : undefined
}

/** A dialog or a portal takes its content out of the nodes of the components around it. */
function addHolders(start: Node | undefined, holders: Node[]): Node[] {
  for (let node = start; node && holders.indexOf(node) < 0; node = node.parentNode!) {
    holders.push(node)
    for (let vm = (node as { __vue__?: Instance }).__vue__; vm?.$el === node; vm = vm.$parent) {
      addHolders(vm.$parent?.$el, holders)
      addHolders(vm.$vnode?.context?.$el, holders)
    }
  }
  return holders
}

/** While Vue updates for a key: the nodes that its field is inside. */
let holders: Node[] | undefined
/** The instances that have passed over a component. */
const behind: Instance[] = []
let cancelCatchUp: (() => void) | undefined

function fallBehind(vm: Instance | undefined): void {
  if (!vm || behind.lastIndexOf(vm) >= 0) return
  behind.push(vm)
  vm.$on('hook:destroyed', forget)
}

function forget(this: Instance): void {
  behind.splice(behind.indexOf(this), 1)
  if (!behind.length) cancelCatchUp?.()
}

/** To an app, this is one more key that changes nothing. */
function catchUp(): void {
  for (const vm of behind.splice(0)) {
    vm.$off('hook:destroyed', forget)
    vm._watcher.update()
  }
}

function endKey(page: Window): void {
  holders = undefined
  cancelCatchUp?.()
  if (!behind.length) return
  const timer = page.setTimeout(catchUp, PAUSE)
  cancelCatchUp = () => page.clearTimeout(timer)
}

const runningRenderer = ({ target }: DepClass): Instance | undefined =>
  target && target.vm?._watcher === target ? target.vm : undefined

/** The instance that is rendering, if it does so because the user types. */
export function rendererWhileTyping(Dep: DepClass): Instance | undefined {
  const vm = runningRenderer(Dep)
  if (!vm || holders) return vm
  const page = windowOf(vm)
  const field = page && fieldTypedIn(page)
  if (!field) return
  holders = addHolders(field, [])
  vm.$nextTick(endKey.bind(null, page))
  return vm
}

/** For a component with the inputs that it had. If it may wait, its catch-up is arranged. */
export function letsWait(part: Part, old: Part, shown: VNode | undefined): boolean {
  const vm = shown?.componentInstance
  // A render puts back a field's value, if a watcher has refused the key.
  if (!holders || part.changes !== old.changes || (vm && holders.indexOf(vm.$el) >= 0)) return false
  fallBehind(part.renderer)
  fallBehind(runningRenderer(part.template!.Dep!))
  return true
}
