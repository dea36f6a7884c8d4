// The backend that needs no `Function`, `eval` or script element.
import { hostImports, isIdentifier } from '../../binding/engine/host'
import { refreshViews, stringFromUnits, wasm } from '../../binding/engine/memory'
import { type Backend, renderNothing } from '../backend'
import { decoderWith } from '../host'
import { loadProgram } from './load'
import { textOfReference } from './references'

function isRegex(pattern: number, length: number, flags: number, flagCount: number): boolean {
  refreshViews()
  try {
    return !!RegExp(stringFromUnits(pattern, length), stringFromUnits(flags, flagCount))
  } catch {
    return false
  }
}

/** Call before loading the wasm. */
export function programBackend(): Backend {
  hostImports.env.decode = decoderWith(textOfReference)
  hostImports.env.is_identifier = isIdentifier
  hostImports.env.is_regex = isRegex
  return {
    prepare() {
      if (!wasm.compileToProgram)
        throw new Error('vue-template-wasm/runtime/csp needs runtime.csp.wasm.')
    },
    compile: (ctx) => wasm.compileToProgram(ctx),
    makeFunctions: (programs, isValid) =>
      programs.map((program) => (isValid && program ? loadProgram(program) : renderNothing)),
  }
}
