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

export interface Update {
  /** In milliseconds, from the start of the render to the end of Vue's flush. */
  time: number
  /** How many components rendered. */
  rendered: number
  /** Set for a catch-up: the milliseconds since the key before it. */
  lag?: number
}

export function mountScene(
  { template, components = {}, data, isTyped }: Scene,
  memo: boolean,
  onUpdate: (update: Update) => void,
): Vue {
  let [start, lastEnd, rendered] = [0, 0, 0]
  const parts = Object.entries(components).map(([name, part]) => [
    name,
    { ...componentOf(part.template, memo), props: part.props, beforeUpdate: () => rendered++ },
  ])
  return new Vue({
    ...componentOf(template, memo),
    components: Object.fromEntries(parts),
    data,
    beforeUpdate: () => ([start, rendered] = [performance.now(), 1]),
    updated() {
      const lag = isTyped && !window.event ? start - lastEnd : undefined
      lastEnd = performance.now()
      onUpdate({ time: lastEnd - start, rendered, lag })
    },
  }).$mount()
}
