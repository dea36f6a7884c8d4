// What the wasm imports; see src/compiler/base/host.h.
import { Abandoned } from './job'
import { copyUnits, refreshViews, stringFromUnits } from './memory'

type HostFunction = (...numbers: number[]) => number | boolean

/** A build with more imports adds them to `env` before loading. */
export const hostImports: { env: Record<string, HostFunction> } = {
  env: {
    unwind() {
      throw new Abandoned()
    },
    lower_case(chars, length, result) {
      refreshViews()
      const lowerCase = stringFromUnits(chars, length).toLowerCase()
      copyUnits(lowerCase, result)
      return lowerCase.length
    },
    is_identifier: (codePoint, isFirst) =>
      (isFirst ? /\p{ID_Start}/u : /\p{ID_Continue}/u).test(String.fromCodePoint(codePoint)),
  },
}
