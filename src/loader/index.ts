// vue-template-wasm/loader. It holds its wasm, which is the dev build's.
import ownWasm from '../../dist/runtime.wasm'
import { wasm } from '../binding/engine/memory'
import type { Backend } from '../runtime/backend'
import { scriptBackend } from '../runtime/functions'
import { installerWith } from '../runtime/install'
import type { Vue2 } from '../runtime/vue'
import { Loader } from './loader'
import type { CreateLoader, Load } from './types'

export type { Language, LanguageContext, Load, LoadError, LoaderOptions } from './types'

/** Runs before the first template that is not in a file, since only those need eval or the nonce. */
let prepare: (() => void) | undefined

const backend: Backend = {
  ...scriptBackend,
  prepare(nonce) {
    if (!wasm.compileBlock) throw new Error('vue-template-wasm/loader needs runtime.wasm.')
    prepare = () => scriptBackend.prepare(nonce)
  },
  makeFunctions(...given) {
    prepare?.()
    prepare = undefined
    return scriptBackend.makeFunctions(...given)
  },
}

const install = installerWith(backend, () => ownWasm)

/** Does what `install` does, and resolves to a function that imports .vue files. */
export const createLoader: CreateLoader = async (Vue, options = {}) => {
  await install(Vue, options)
  const loader = new Loader(Vue as Vue2, options)
  const load = (specifier: string): Promise<unknown> =>
    loader.importDynamically(String(specifier), document.baseURI)
  return Object.assign(load, { forget: (specifier: string) => loader.forget(specifier) }) as Load
}
