// The user's component on the page. As with hot reloading, only a new script starts its state afresh.
import Vue, { type VNode, type VueConstructor } from 'vue'
import type { Template } from '../messages'
import { templateFunctions } from './sources'

export type Data = Record<string, unknown>

export interface Parts {
  template: Template
  /** What the script exports. Without one, `data` is the component's data, and otherwise its props. */
  script: object | undefined
  scopeId: string | undefined
  data: Data
}

/** With the private parts of an instance and a constructor. */
type Instance = Vue & { _staticTrees: unknown; _e(): VNode; _update(vnode: VNode): void }
type Component = VueConstructor & { options: { props?: object } }

function optionsOf({ template, scopeId }: Parts): object {
  const { functional } = template
  const bodies = [template.render, ...template.staticRenderFns]
  const [render, ...staticRenderFns] = templateFunctions(functional ? '_c, _vm' : '', bodies)
  // The mark makes Vue warn of a name that the instance lacks, where code has no `with`.
  Object.assign(render!, { _withStripped: !/^with\(this\)/m.test(template.render) })
  return {
    render,
    staticRenderFns,
    _scopeId: scopeId,
    ...(functional && { functional, _compiled: true }),
  }
}

export class App {
  private readonly Component: Component
  private readonly root: Vue

  constructor(public parts: Parts) {
    const { script, data, template } = parts
    const Base =
      typeof script === 'function'
        ? (script as VueConstructor)
        : Vue.extend(script ?? { data: () => data })
    this.Component = Base.extend(optionsOf(parts)) as Component
    const takesProps = script || template.functional
    this.root = new Vue({
      data,
      render: (h) => h(this.Component, { props: takesProps ? { ...data } : {} }),
    })
  }

  /** The one that renders the template. */
  get instance(): Vue {
    return this.parts.template.functional ? this.root : (this.root.$children[0] ?? this.root)
  }

  /** The names in the data that nothing takes. */
  get unused(): string[] {
    const { script, data, template } = this.parts
    const { props = template.functional ? data : {} } = this.Component.options
    return script ? Object.keys(data).filter((name) => !Object.hasOwn(props, name)) : []
  }

  mount(): void {
    document.body.replaceChildren(document.createElement('div'))
    this.root.$mount(document.body.firstElementChild!)
  }

  destroy = (): void => this.root.$destroy()

  /** Whether it can show these parts without a new instance. */
  takes({ script, data, template }: Parts): boolean {
    const own = this.parts
    return (
      script === own.script && data === own.data && template.functional === own.template.functional
    )
  }

  showTemplate(parts: Parts): void {
    const instance = this.instance as Instance
    Object.assign(this.Component.options, optionsOf((this.parts = parts)))
    // A patch would leave the old template's v-once trees and stable slots as they are.
    instance._update(instance._e())
    instance._staticTrees = null
    instance.$forceUpdate()
    this.root.$forceUpdate()
  }
}
