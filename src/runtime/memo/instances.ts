// What the helper keeps for an instance, and its watch on `$forceUpdate`.
import type { Part, Shown } from './part'
import type { Instance, VNode, VNodeHook } from './vue-internals'

export interface InstanceRecord {
  /** For each component that it renders, by template and site: the last tick that evaluated it. */
  evaluatedIn?: Record<string, number[]>
  /** The last tick in which it got new slot content. */
  givenIn?: number
  /** That content as parts, unless other code read it first, and the part that gave it. */
  content?: VNode[]
  part?: Part
  shown?: Shown
  /** Vue's own hook that hands it new content. */
  renew?: VNodeHook
}

// A page may hold several copies of the helper, and each keeps its own count of forced updates.
const RECORD = `_memo${Math.random()}`
let forcings = 0
let tick = 0
let isTickEnding = false

/** `$forceUpdate` stands for changes that nobody can see, so nothing is reused until it is done. */
export const isForced = (): boolean => forcings > 0

/** A number that is the same throughout one flush of Vue's queue. */
export function currentTick(vm: Instance): number {
  if (!isTickEnding) {
    isTickEnding = true
    vm.$nextTick(() => {
      isTickEnding = false
      tick++
    })
  }
  return tick
}

function watchForcing(vm: Instance): void {
  const forceUpdate = vm.$forceUpdate
  let slots = vm.$slots
  vm.$forceUpdate = () => {
    // Vue calls it too, right after it has replaced the slots.
    const isFromUser = slots === vm.$slots
    slots = vm.$slots
    if (isFromUser) forcings++
    forceUpdate.call(vm)
    if (isFromUser) vm.$nextTick(() => forcings--)
  }
}

/** Also watches the instance and its ancestors, whose forced updates reach down to it. */
export function recordOf(vm: Instance): InstanceRecord {
  const records = vm as unknown as Record<string, InstanceRecord | undefined>
  let record = records[RECORD]
  if (!record) {
    record = records[RECORD] = {}
    watchForcing(vm)
    if (vm.$parent) recordOf(vm.$parent)
  }
  return record
}

/** Notes that `vm` has evaluated a component of its template, unless that render goes on to throw. */
export function noteEvaluation(vm: Instance, { template, site }: Part): void {
  const record = recordOf(vm)
  if (!record.evaluatedIn) {
    record.evaluatedIn = {}
    const render = vm._render
    vm._render = () => {
      const vnode = render.call(vm)
      if (vnode === vm._vnode) record.evaluatedIn = {}
      return vnode
    }
  }
  ;(record.evaluatedIn[template] ||= [])[site] = currentTick(vm)
}

export const lastEvaluation = (vm: Instance, { template, site }: Part): number | undefined =>
  recordOf(vm).evaluatedIn?.[template]?.[site]
