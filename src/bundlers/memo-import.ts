// A bundle takes the helper of `memo` once, where compileTemplate writes it out for each template.
import { MemoName } from '../../build/generated/layout'
import { MEMO_DECLARATION } from '../binding/memo-helper'

// Only at the top of the module can an import take its place.
const END = /^(?:render\._withStripped = true)?$/

/** Takes the helper out of the code, and returns the `import` to append in its place, if any. */
export function takeOutHelper(result: { code: string }, request: string): string {
  const { code } = result
  const start = code.lastIndexOf(MEMO_DECLARATION)
  const rest = code.slice(start + MEMO_DECLARATION.length)
  if (start < 0 || !END.test(rest)) return ''
  result.code = `${code.slice(0, start)}\n${rest}`
  return `\nimport ${MemoName.HELPER_FOR} from ${JSON.stringify(request)}\n`
}
