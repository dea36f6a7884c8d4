// What differs between the builds for pages: what the wasm writes, and how that becomes functions.
import type { RenderFunction } from '../binding/types'

export type OnFailure = (error: unknown) => void

export interface Backend {
  /** Called once the wasm is loaded. Throws, and changes nothing, if the build cannot work here. */
  prepare(nonce: string | undefined): void
  /** Calls the wasm. Returns the address of a Compiled struct. */
  compile(ctx: number): number
  /**
   * As in Vue's full build, code that does not parse renders nothing. `onFailure` hears if the
   * engine refuses code in which the wasm found no fault. Code with guards takes its guard as a
   * third argument.
   */
  makeFunctions(
    bodies: string[],
    isValid: boolean,
    onFailure: OnFailure,
    hasGuards: boolean,
  ): RenderFunction[]
}

export const renderNothing: RenderFunction = () => undefined
