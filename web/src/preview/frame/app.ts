// The template as a running Vue instance.
import Vue, { type ComponentOptions, type VNode } from 'vue'
import type { Program } from '../messages'
import { addProblem, beginUpdate, state, tellState } from './feedback'
import { mergeData } from './merge-data'
import { listVnodes, traceStaticCache } from './traced-render'

type Data = Record<string, unknown>

let running: { instance: Vue; program: Program; identity: string } | undefined
let isUpdating = false
/** Patching threw, so the page and the vnodes no longer agree. */
let isBroken = false

function optionsOf({ render, staticRenderFns, functional }: Program): ComponentOptions<Vue> {
  const parameters = functional ? '_c, _vm' : ''
  const toFunction = (body: string): (() => VNode) => new Function(parameters, body) as () => VNode
  const code = { render: toFunction(render), staticRenderFns: staticRenderFns.map(toFunction) }
  if (!functional) return code
  const component = { ...code, functional, _compiled: true }
  return {
    render(this: Vue, h) {
      return h(component as object, { props: { ...this.$data } })
    },
  }
}

function mount(program: Program, data: Data, identity: string): void {
  running?.instance.$destroy()
  isBroken = false
  document.body.replaceChildren(document.createElement('div'))
  const instance = new Vue({ ...optionsOf(program), data })
  running = { instance, program, identity }
  traceStaticCache(instance)
  instance.$mount(document.body.firstElementChild!)
}

function endUpdate(): void {
  const { instance, program, identity } = running!
  if (isBroken && state.renders > 1) mount(program, instance.$data, identity)
  isUpdating = false
  state.hasFailed ||= isBroken
  if (!state.hasFailed) state.vnodes = listVnodes(running!.instance)
  tellState()
}

function onUpdate(): void {
  if (isUpdating) return
  isUpdating = true
  state.renders++
  beginUpdate()
  Vue.nextTick(endUpdate)
}

/** New values for the same code and names go into the running instance, which keeps its caches. */
export function run(program: Program, data: Data): void {
  const identity = JSON.stringify([program, Object.keys(data)])
  if (running?.identity === identity && !isBroken) return mergeData(running.instance.$data, data)
  state.renders = 0
  state.vnodes = []
  mount(program, data, identity)
}

export const renderAgain = (): void => running?.instance.$forceUpdate()

Vue.mixin({ beforeCreate: onUpdate, beforeUpdate: onUpdate })

Object.assign(Vue.config, {
  productionTip: false,
  devtools: false,
  warnHandler: (message: string) => addProblem('warning', message),
  errorHandler(error: unknown, _instance: Vue, place: string) {
    if (place === 'render') state.hasFailed = true
    addProblem('error', error)
  },
})

// An exception that leaves a patch would stop Vue's scheduler for good.
const { __patch__: patch } = Vue.prototype
Vue.prototype.__patch__ = function (this: Vue, ...parameters: unknown[]): unknown {
  try {
    return patch.apply(this, parameters)
  } catch (error) {
    // Taking a broken instance down may throw again.
    if (!isBroken) addProblem(state.renders > 1 ? 'patch' : 'error', error)
    isBroken = true
    return this.$el
  }
}
