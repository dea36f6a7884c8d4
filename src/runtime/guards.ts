// With a development Vue, names the expression that threw; see src/compiler/code/guards.h.
import { generateCodeFrame } from '../binding/code-frame'
import type { RenderFunction } from '../binding/types'
import type { Vue2 } from './vue'

export const GUARD_NAME = '_vtw'

/** Whether the error that is on its way out has been placed, by the innermost guard. */
let isPlaced = false

function describePlace(template: string, origin: number, lines: number, code: string): string {
  while (lines--) origin = template.indexOf('\n', origin) + 1 || origin
  const line = template.slice(0, origin).split('\n').length
  const [rest] = template.slice(origin).split('\n', 1)
  // Written with character references, the code is not found, and the rest of its line is marked.
  const column = rest.indexOf(code.split('\n')[0])
  const start = origin + Math.max(column, 0)
  const frame = generateCodeFrame(template, start, start + (column < 0 ? rest : code).length)
  return `The expression "${code}" on line ${line} of the template threw an error.\n\n${frame}`
}

/** The function gets its guard as a third argument. The error goes on to Vue as it is. */
export const withGuard = (render: RenderFunction, template: string, Vue: Vue2): RenderFunction =>
  function (this: { _self?: never } | undefined, ...[createElement, context]: unknown[]) {
    const guard = (origin: number, lines: number, code: string, run: () => unknown): unknown => {
      try {
        isPlaced = false
        return run()
      } catch (error) {
        if (!isPlaced) Vue.util.warn(describePlace(template, origin, lines, code), this?._self)
        isPlaced = true
        throw error
      }
    }
    return Reflect.apply(render, this, [createElement, context, guard])
  }
