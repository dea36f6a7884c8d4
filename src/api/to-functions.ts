// `compileToFunctions` and `ssrCompileToFunctions`.
import { C } from '../../build/generated/layout'
import { withCodeFrame } from '../binding/code-frame'
import { compileWith } from './compile'
import { isProduction } from '../binding/engine/platform'
import { property, requireText } from '../binding/own'
import { RecentCache } from '../binding/recent-cache'
import { readSettings, type Settings } from '../binding/settings'
import type {
  CompiledResultFunctions,
  CompilerOptions,
  Diagnostic,
  RenderFunction,
} from '../binding/types'

const cache = new RecentCache<CompiledResultFunctions>()

const keyFor = (
  template: string,
  { flags, vueVersion, delimiters, scopeId, bindings, staticKeys }: Settings,
): string =>
  (delimiters || scopeId || bindings || staticKeys
    ? JSON.stringify([flags, vueVersion, delimiters, scopeId, bindings, staticKeys])
    : `${flags} ${vueVersion} `) + template

const explain = (template: string, finding: string | Diagnostic): string =>
  typeof finding === 'string' ? finding : withCodeFrame(template, finding)

function toFunction(code: string, settings: Settings, hasFindings: boolean): RenderFunction {
  const isStripped = Boolean(settings.flags & C.OPTION_STRIP_WITH)
  const parameters = isStripped && settings.flags & C.OPTION_FUNCTIONAL ? '_c,_vm' : ''
  try {
    const render = new Function(parameters, code) as RenderFunction
    return isStripped ? Object.assign(render, { _withStripped: true }) : render
  } catch (error) {
    if (error instanceof EvalError)
      throw new Error(
        "The page's Content Security Policy forbids making functions. Allow 'unsafe-eval', or use `install(Vue, { nonce })` from vue-template-wasm/runtime.",
        { cause: error },
      )
    if (!hasFindings)
      console.error(`[vue-template-wasm] The render code is invalid: ${error}\n\n${code}`)
    // As with the reference, a broken template renders nothing.
    return () => undefined
  }
}

function toFunctions(
  template: string,
  options: CompilerOptions | undefined,
  flags: number,
  vm: unknown,
): CompiledResultFunctions {
  requireText(template, 'template')
  const settings = readSettings(options, flags)
  // A hook's result may differ from call to call.
  const key = settings.withHooks ? undefined : keyFor(template, settings)
  const cached = key && cache.get(key)
  if (cached) return cached

  const { render, staticRenderFns, errors, tips } = compileWith(template, settings)
  const warn = options
    ? (property(options, 'warn') as ((message: string, vm: unknown) => void) | undefined)
    : undefined
  for (const error of errors) {
    const message = `Error compiling template: ${explain(template, error)}`
    if (warn) warn(message, vm)
    else console.error(`[vue-template-wasm] ${message}`)
  }
  if (tips.length && !isProduction())
    for (const tip of tips) console.warn(`[vue-template-wasm] ${explain(template, tip)}`)

  const make = (code: string): RenderFunction => toFunction(code, settings, errors.length > 0)
  const functions = { render: make(render), staticRenderFns: staticRenderFns.map(make) }
  if (key) cache.add(key, functions)
  return functions
}

/** Compiles a template to functions. Errors go to `options.warn`, with `vm`, or to the console. */
export const compileToFunctions = (
  template: string,
  options?: CompilerOptions,
  vm?: unknown,
): CompiledResultFunctions => toFunctions(template, options, 0, vm)

/** The same for the server. */
export const ssrCompileToFunctions = (
  template: string,
  options?: CompilerOptions,
  vm?: unknown,
): CompiledResultFunctions => toFunctions(template, options, C.OPTION_SSR, vm)
