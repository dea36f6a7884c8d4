// The backend that needs no `Function`, `eval` or script element.
import { hostImports } from '../../binding/engine/host'
import { wasm } from '../../binding/engine/memory'
import { type Backend, renderNothing } from '../backend'
import { decoderWith } from '../host'
import { loadProgram } from './load'
import { textOfReference } from './references'

/** Call before loading the wasm. */
export function programBackend(): Backend {
  hostImports.env.decode = decoderWith(textOfReference)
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
