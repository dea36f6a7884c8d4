// A bundle takes the helper of `memo` once, where compileTemplate writes it out for each template.
import { declareMemo } from '../binding/memo-helper'

const WRITTEN_OUT = declareMemo()
// Only at the top of the module can an import take its place.
const END = /^(?:render\._withStripped = true)?$/

/** Takes the helper out of the code, and returns the `import` to append in its place, if any. */
export function takeOutHelper(result: { code: string }, request: string): string {
  const { code } = result
  const start = code.lastIndexOf(WRITTEN_OUT)
  const rest = code.slice(start + WRITTEN_OUT.length)
  if (start < 0 || !END.test(rest)) return ''
  result.code = code.slice(0, start) + declareMemo('_memoHelper') + rest
  return `\nimport _memoHelper from ${JSON.stringify(request)}\n`
}
