// Compiles a scene in the page and mounts it. This brings its own copy of the compiler.
import Vue, { type ComponentOptions, type VNode } from 'vue'
import { compile, init } from 'vue-template-wasm'
import type { Scene } from './scenes'

export { init }

/** Without `with`, as a bundler would build it. */
function componentOf(template: string, memo: boolean): ComponentOptions<Vue> {
  const { render, staticRenderFns } = compile(template, {
    stripWith: true,
    whitespace: 'condense',
    memo,
  })
  const toFunction = (body: string): (() => VNode) => new Function(body) as () => VNode
  return { render: toFunction(render), staticRenderFns: staticRenderFns.map(toFunction) }
}

/** `onUpdate` gets the milliseconds from the start of each render to the end of Vue's flush. */
export function mountScene(
  { template, components = {}, data, isTyped }: Scene,
  memo: boolean,
  onUpdate: (time: number) => void,
): Vue {
  let start = 0
  const parts = Object.entries(components).map(([name, part]) => [
    name,
    { ...componentOf(part.template, memo), props: part.props },
  ])
  return new Vue({
    ...componentOf(template, memo),
    components: Object.fromEntries(parts),
    data,
    beforeUpdate: () => (start = performance.now()),
    updated() {
      if (!isTyped || window.event) onUpdate(performance.now() - start)
    },
  }).$mount()
}
