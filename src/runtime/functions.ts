// Makes functions from code, in whichever way the page's Content Security Policy allows.
import type { RenderFunction } from '../binding/types'

/** Of the page, so one serves every Vue on it. */
let pageNonce: string | undefined

const renderNothing: RenderFunction = () => undefined

type OnFailure = (error: unknown) => void

function evaluate(body: string, onFailure?: OnFailure): RenderFunction {
  try {
    return Function(body) as RenderFunction
  } catch (error) {
    onFailure?.(error)
    return renderNothing
  }
}

function runScript(bodies: string[], nonce: string): RenderFunction[] | undefined {
  const script: HTMLScriptElement & { made?: RenderFunction[] } = document.createElement('script')
  script.nonce = nonce
  script.text = `document.currentScript.made=[${bodies.map((body) => `function(){${body}\n}`)}]`
  document.documentElement.appendChild(script).remove()
  return script.made
}

/** Throws, and changes nothing, if the page's policy blocks the way chosen. */
export function chooseWayToMakeFunctions(nonce: string | undefined): void {
  if (nonce ? runScript([], nonce) : pageNonce || evaluate('') !== renderNothing) {
    pageNonce = nonce || pageNonce
    return
  }
  const source = nonce ? `'nonce-${nonce}'` : "'unsafe-eval'"
  throw new Error(
    `vue-template-wasm is blocked by the Content Security Policy. Add ${source} to script-src, or pass the page's nonce: install(Vue, { nonce }).`,
  )
}

/**
 * As in Vue's full build, code that does not parse renders nothing. `onFailure` hears if the engine
 * refuses code that is valid, as it does when that is nested too deep.
 */
export function makeFunctions(
  bodies: string[],
  isValid: boolean,
  onFailure: OnFailure,
): RenderFunction[] {
  if (!pageNonce) return bodies.map((body) => evaluate(body, isValid ? onFailure : undefined))
  // A script's syntax error cannot be caught, and would reach the page's error handlers.
  return (isValid && runScript(bodies, pageNonce)) || bodies.map(() => renderNothing)
}
