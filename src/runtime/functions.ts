// Makes functions from code, in whichever way the page's Content Security Policy allows.
import { wasm } from '../binding/engine/memory'
import { policyError } from '../binding/engine/policy'
import type { RenderFunction } from '../binding/types'
import { type Backend, type OnFailure, renderNothing } from './backend'
import { GUARD_NAME } from './guards'
import { interceptErrors } from './intercept'

/** Of the page, so one serves every Vue on it. */
let pageNonce: string | undefined

function evaluate(body: string, onFailure?: OnFailure): RenderFunction {
  try {
    return Function(body) as RenderFunction
  } catch (error) {
    onFailure?.(error)
    return renderNothing
  }
}

function runScript(
  bodies: string[],
  nonce: string,
  onFailure?: OnFailure,
): RenderFunction[] | undefined {
  const script: HTMLScriptElement & { fns?: RenderFunction[] } = document.createElement('script')
  script.nonce = nonce
  try {
    script.text = `document.currentScript.fns=[${bodies.map((body) => `function(){${body}\n}`)}]`
  } catch {
    // Trusted Types refuse it.
    return
  }
  // A script's syntax error is not thrown.
  interceptErrors(
    () => document.documentElement.appendChild(script).remove(),
    ({ error }) => onFailure?.(error),
  )
  return script.fns
}

function enforcesTrustedTypes(): boolean {
  try {
    document.createElement('script').text = ''
    return false
  } catch {
    return true
  }
}

/** A page cannot read its policy, so this names only what was seen to be refused. */
function remedy(nonce: string | undefined): string {
  if (enforcesTrustedTypes()) return 'It requires Trusted Types, so use'
  const source = nonce ? `'nonce-${nonce}'` : "'unsafe-eval'"
  return `Add ${source} to script-src, pass the page's nonce to install(Vue, { nonce }), or use`
}

export const scriptBackend: Backend = {
  prepare(nonce) {
    if (nonce ? runScript([], nonce) : pageNonce || evaluate('') !== renderNothing)
      pageNonce = nonce || pageNonce
    else throw policyError(`${remedy(nonce)} runtime.csp.js or vue-template-wasm/runtime/csp.`)
  },

  compile: (ctx) => wasm.compile(ctx),

  makeFunctions(bodies, isValid, onFailure, hasGuards) {
    if (REPORTS_FINDINGS && hasGuards)
      bodies = bodies.map((body) => `var ${GUARD_NAME}=arguments[2];${body}`)
    const report = isValid ? onFailure : undefined
    if (!pageNonce) return bodies.map((body) => evaluate(body, report))
    return (isValid && runScript(bodies, pageNonce, report)) || bodies.map(() => renderNothing)
  },
}
