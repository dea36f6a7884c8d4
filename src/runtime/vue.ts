// The parts of Vue 2 that the installer uses.
import type { CompiledResultFunctions, CompilerOptions } from '../binding/types'

export interface Instance {
  _name?: string
  $options: Partial<CompiledResultFunctions> &
    Pick<CompilerOptions, 'delimiters' | 'comments'> & { template?: unknown }
  $mount(this: Instance, el?: string | Element, hydrating?: boolean): Instance
}

export interface PageOptions extends CompilerOptions {
  /** The browser has parsed the template, and written it out again. */
  isFromDom?: boolean
}

export type Compile = (
  template: string,
  options?: PageOptions,
  vm?: Instance,
) => CompiledResultFunctions

type WarnHandler = (message: string, vm: Instance | undefined, trace: string) => void

export interface Vue2 {
  version: string
  prototype: Instance
  config: { silent: boolean; performance: boolean; warnHandler: WarnHandler | null }
  util: { warn(message: string, vm?: Instance): void }
  compile?: Compile
}

export function requireVue2(Vue: unknown): asserts Vue is Vue2 {
  const { version, util } = (Vue ?? {}) as Partial<Vue2>
  if (!util || !version?.startsWith('2.'))
    throw new TypeError('vue-template-wasm needs the Vue constructor of Vue 2. Load it first.')
}

/**
 * What Vue adds to a warning about `vm`, to say where it is. Undefined in a production build, where
 * Vue does not warn. Vue offers neither fact directly, so this listens to a warning.
 */
export function warningTrace({ config, util }: Vue2, vm?: Instance): string | undefined {
  const { warnHandler } = config
  let trace: string | undefined
  config.warnHandler = (...warning) => (trace = warning[2])
  util.warn('', vm)
  config.warnHandler = warnHandler
  return trace
}
