// Small apps under `memo`, on Vue's development build in jsdom.
import { compile } from '../../../dist/index.js'
import { functionsOf, mount, window } from '../../support/runtime.mjs'
import { functionsIn, Host } from './host.mjs'

export const { Vue } = window

export const withMemo = (template, options) =>
  functionsOf(compile(template, { memo: true, ...options }))

/** Mounts a template. `renders` lists the `id` of each <x-box> that has rendered again. */
export function mountApp(template, component = {}, options = {}) {
  const renders = []
  const box = {
    props: ['id', 'value', 'given'],
    beforeUpdate() {
      renders.push(this.id)
    },
    render(h) {
      const shown = [this.value, this.given && JSON.stringify(this.given), this.$attrs.title]
      return h('section', { on: this.$listeners }, [shown, this.$scopedSlots.default?.({ n: 1 })])
    },
  }
  const compiled = compile(template, { memo: true, ...options })
  if (compiled.errors.length) throw new Error(compiled.errors.join('\n'))
  const host = new Host()
  const components = { XBox: box, ...component.components }
  for (const [name, { template: own, ...rest }] of Object.entries(components))
    if (own)
      components[name] = { ...rest, components, ...functionsIn(host, compile(own, { memo: true })) }
  const beforeCreate = function () {
    Object.assign(this.$options, functionsIn(host, compiled))
  }
  return Object.assign(mount(compiled, { ...component, components, beforeCreate }), {
    renders,
    host,
  })
}

/** Makes a change, and resolves to the ids of the boxes that it rendered. */
export async function change(vm, values) {
  if (typeof values === 'function') values()
  else Object.assign(vm, values)
  await vm.$nextTick()
  return vm.renders.splice(0)
}

/** The same as the update for a key, in `target` or else in a field elsewhere. */
export async function type(vm, values, target = window.document.createElement('input')) {
  vm.host.event = { inputType: 'insertText', eventPhase: 2, target }
  return change(vm, values).finally(() => (vm.host.event = undefined))
}

/** Resolves to the ids of the boxes that render at the pause after a key. */
export const pause = (vm) => change(vm, () => vm.host.runTimers())

/** The vnodes of the elements on the page, by their `id`. */
export function vnodesById(vnode, found = {}) {
  if (vnode.data?.attrs?.id) found[vnode.data.attrs.id] = vnode
  const children = vnode.componentInstance ? [vnode.componentInstance._vnode] : vnode.children
  for (const child of children ?? []) vnodesById(child, found)
  return found
}

/** Makes a change, and resolves to the ids of the elements whose vnodes it replaced. */
export async function rebuiltBy(vm, values) {
  const before = vnodesById(vm._vnode)
  await change(vm, values)
  const after = vnodesById(vm._vnode)
  return Object.keys(after).filter((id) => after[id] !== before[id])
}
