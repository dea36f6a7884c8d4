// The production build makes a template's functions when one is first called. It has nothing to say
// about their code, and many templates that a page compiles are never shown.
import type { RenderFunction } from '../binding/types'
import type { Backend } from './backend'
import { scriptBackend } from './functions'

export const productionBackend: Backend = {
  ...scriptBackend,
  makeFunctions(bodies, ...rest) {
    let made: RenderFunction[] | undefined
    return bodies.map(
      (_, i) =>
        function (this: unknown, ...given: unknown[]) {
          made ??= scriptBackend.makeFunctions(bodies, ...rest)
          return Reflect.apply(made[i], this, given)
        },
    )
  },
}
