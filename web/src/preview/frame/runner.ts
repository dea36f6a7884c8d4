// Keeps the app up with the page's commands, and reports each of its updates.
import Vue from 'vue'
import type { Program } from '../messages'
import { App, type Data, type Parts } from './app'
import { BlockFile } from './blocks'
import { addProblem, endProblems, state, tellState, type Lifetime } from './feedback'
import { follow, type Given } from './given-data'
import { listVnodes } from './traced-render'

/** Vue's names for the code that runs once for an instance. */
const AT_START = /^(data\(\)|setup|beforeCreate|created|beforeMount|mounted)/

const script = new BlockFile('script')
const styles = new BlockFile('styles')
let app: App | undefined
let given: Given | undefined
let latest: Program | undefined

/** While Vue updates: the instances that have rendered. */
let rendered: Set<Vue> | undefined
/** Those whose last render threw. */
const failing = new Set<Vue>()
/** Patching threw, so the page and the vnodes no longer agree. */
let isBroken = false
let hasScriptFailed = false
let lastKeyTime = 0

function mount(parts: Parts): void {
  app?.destroy()
  isBroken = false
  app = new App(parts)
  state.unused = app.unused
  app.mount()
}

function report(): void {
  state.failure = hasScriptFailed ? 'script' : isBroken || failing.size > 0 ? 'render' : null
  tellState()
}

function endUpdate(): void {
  if (app && isBroken && state.renders > 1) mount(app.parts)
  if (app && !isBroken && failing.size === 0) state.vnodes = listVnodes(app.instance, rendered!)
  rendered = undefined
  state.lag = Math.round(performance.now() - lastKeyTime)
  if (state.vnodes.some(({ origin }) => origin === 'waiting')) lastKeyTime = performance.now()
  report()
}

function onRender(this: Vue): void {
  if (!rendered) {
    rendered = new Set()
    state.renders++
    Vue.nextTick(endUpdate)
  }
  rendered.add(this)
  failing.delete(this)
  endProblems(['render'], this)
}

function onDestroyed(this: Vue): void {
  failing.delete(this)
  endProblems(['render', 'end'], this)
}

function show(parts: Parts): void {
  const codeOf = ({ template, scopeId }: Parts): string => JSON.stringify([template, scopeId])
  const goesOn = app?.takes(parts) && !isBroken
  if (goesOn && codeOf(parts) === codeOf(app!.parts)) return
  state.renders = 0
  state.vnodes = []
  endProblems(goesOn ? ['render'] : ['render', 'end'])
  if (goesOn) app!.showTemplate(parts)
  else mount(parts)
}

export async function run(program: Program, data: Data): Promise<void> {
  latest = program
  const loads = await Promise.allSettled([
    script.update(program.script),
    styles.update(program.styles),
  ])
  if (latest !== program) return
  endProblems(['action', 'edit'])
  for (const load of loads)
    if (load.status === 'rejected') addProblem('error', load.reason, { until: 'edit' })
  hasScriptFailed = loads[0].status === 'rejected'
  if (!hasScriptFailed) {
    given = follow(given, data)
    show({
      template: program.template,
      script: program.script ? script.ran.exported : undefined,
      scopeId: (styles.ran.exported as { _scopeId?: string })._scopeId,
      data: given.value as Data,
    })
  }
  // After the update that this may have caused.
  Vue.nextTick(report)
}

export function beginAction(): void {
  if (endProblems(['action'])) tellState()
}

export function renderAgain(): void {
  beginAction()
  app?.instance.$forceUpdate()
}

const duringUpdate = (instance: Vue | undefined): Lifetime =>
  rendered ? { until: 'render', instance: instance ?? app?.instance } : { until: 'action' }

Vue.mixin({ beforeMount: onRender, beforeUpdate: onRender, destroyed: onDestroyed })

Object.assign(Vue.config, {
  productionTip: false,
  devtools: false,
  warnHandler: (message: string, instance?: Vue) =>
    addProblem('warning', message, duringUpdate(instance)),
  errorHandler(error: unknown, instance: Vue, place: string) {
    if (place === 'render') failing.add(instance)
    addProblem(
      'error',
      error,
      AT_START.test(place) ? { until: 'end', instance } : duringUpdate(instance),
    )
  },
})

// An exception that leaves a patch would stop Vue's scheduler for good.
const { __patch__: patch } = Vue.prototype
Vue.prototype.__patch__ = function (this: Vue, ...parameters: unknown[]): unknown {
  try {
    return patch.apply(this, parameters)
  } catch (error) {
    // Taking a broken instance down may throw again.
    if (!isBroken && state.renders > 1) addProblem('patch', error)
    else if (!isBroken) addProblem('error', error, { until: 'edit' })
    isBroken = true
    return this.$el
  }
}
