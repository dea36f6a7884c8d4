// With a development Vue, names the expression that threw; see src/compiler/code/guards.h.
import { generateCodeFrame } from '../binding/code-frame'
import type { RenderFunction } from '../binding/types'
import type { Vue2 } from './vue'

export const GUARD_NAME = '_vtw'

/** Whether the error that is on its way out has been placed, by the innermost guard. */
let isPlaced = false

function describePlace(
  template: string,
  name: string,
  origin: number,
  lines: number,
  code: string,
): string {
  while (lines--) origin = template.indexOf('\n', origin) + 1 || origin
  const line = template.slice(0, origin).split('\n').length
  const [rest] = template.slice(origin).split('\n', 1)
  // Written with character references, the code is not found, and the rest of its line is marked.
  const column = rest.indexOf(code.split('\n')[0])
  const start = origin + Math.max(column, 0)
  const frame = generateCodeFrame(template, start, start + (column < 0 ? rest : code).length)
  return `The expression "${code}" on line ${line} of ${name} threw an error.\n\n${frame}`
}

/** `name` stands for the template in the warning. The error goes on to Vue as it is. */
export const newGuard =
  (template: string, name: string, warn: (message: string) => void) =>
  (origin: number, lines: number, code: string, run: () => unknown): unknown => {
    try {
      isPlaced = false
      return run()
    } catch (error) {
      if (!isPlaced) warn(describePlace(template, name, origin, lines, code))
      isPlaced = true
      throw error
    }
  }

/** The function gets its guard as a third argument. */
export const withGuard = (render: RenderFunction, template: string, Vue: Vue2): RenderFunction =>
  function (this: { _self?: never } | undefined, ...[createElement, context]: unknown[]) {
    const warn = (message: string): void => Vue.util.warn(message, this?._self)
    return Reflect.apply(render, this, [
      createElement,
      context,
      newGuard(template, 'the template', warn),
    ])
  }
