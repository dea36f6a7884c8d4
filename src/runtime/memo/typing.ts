// When a component may wait, and how it catches up.
import type { Part } from './part'
import type { DepClass, Instance, VNode } from './vue-internals'

/** In milliseconds without a key. */
const PAUSE = 300

// Firefox runs microtasks only when the key's own event ends, or the `text` of an input method.
const KEY_EVENT = /^(keypress|text|compositionend)$/
const TEXT_FIELD = /^(text|textarea|search|url|tel|email|password|number)$/

/** Vue updates in a microtask, which runs while a real event is still the current one. */
function fieldTypedIn(): Node | undefined {
  const event = (typeof window === 'object' && window.event) as
    (InputEvent & KeyboardEvent) | undefined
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
let timer: ReturnType<typeof setTimeout> | undefined

function fallBehind(vm: Instance | undefined): void {
  if (!vm || behind.lastIndexOf(vm) >= 0) return
  behind.push(vm)
  vm.$on('hook:destroyed', forget)
}

function forget(this: Instance): void {
  behind.splice(behind.indexOf(this), 1)
  if (!behind.length) clearTimeout(timer)
}

/** To an app, this is one more key that changes nothing. */
function catchUp(): void {
  for (const vm of behind.splice(0)) {
    vm.$off('hook:destroyed', forget)
    vm._watcher.update()
  }
}

function endKey(): void {
  holders = undefined
  clearTimeout(timer)
  if (behind.length) timer = setTimeout(catchUp, PAUSE)
}

const runningRenderer = ({ target }: DepClass): Instance | undefined =>
  target && target.vm?._watcher === target ? target.vm : undefined

/** The instance that is rendering, if it does so because the user types. */
export function rendererWhileTyping(Dep: DepClass): Instance | undefined {
  const field = holders ? undefined : fieldTypedIn()
  const vm = holders || field ? runningRenderer(Dep) : undefined
  if (vm && field) {
    holders = addHolders(field, [])
    vm.$nextTick(endKey)
  }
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
