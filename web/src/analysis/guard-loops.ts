// Lets the preview end a loop that never would, which in some browsers freezes the whole tab.
import { parse, type AnyNode } from 'acorn'
import { LOOP_GUARD } from '../preview/messages'
import { splitOffHelper } from './memo-helper'
import { FUNCTION_BODY } from './tokenize'

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/

/** The code with a call of the guard at the start of each loop's body. */
export function guardLoops(whole: string): string {
  const [code, helper] = splitOffHelper(whole)
  if (!/\b(for|while)\s*(\(|\/|await)/.test(code)) return whole
  const insertions: [number, string][] = []
  const pending: unknown[] = [parse(code, FUNCTION_BODY)]
  for (const value of pending) {
    if (typeof value !== 'object' || value === null) continue
    const { type, body } = value as { type?: string; body: AnyNode }
    if (LOOP.test(type ?? '')) insertions.push([body.start, `{${LOOP_GUARD}();`], [body.end, '}'])
    for (const part of Object.values(value)) pending.push(part)
  }
  insertions.sort(([a], [b]) => a - b)
  const pieces = insertions.map(
    ([at, text], index) => text + code.slice(at, insertions[index + 1]?.[0]),
  )
  return code.slice(0, insertions[0]?.[0]) + pieces.join('') + helper
}
