// Lets the preview end a loop that never would, which in some browsers freezes the whole tab.
import { parse, type AnyNode, type Node } from 'acorn'
import { GUARD_END, GUARD_START } from '../preview/messages'
import { splitOffHelper } from './memo-helper'
import { FUNCTION_BODY } from './tokenize'

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/

/** The code with a call of the guard at the start of each loop's body. No line moves. */
export function guardLoops(code: string, tree: Node): string {
  const insertions: [number, string][] = []
  const pending: unknown[] = [tree]
  for (const value of pending) {
    if (typeof value !== 'object' || value === null) continue
    const { type, body } = value as { type?: string; body: AnyNode }
    if (LOOP.test(type ?? '')) insertions.push([body.start, GUARD_START], [body.end, GUARD_END])
    for (const part of Object.values(value)) pending.push(part)
  }
  insertions.sort(([a], [b]) => a - b)
  const pieces = insertions.map(
    ([at, text], index) => text + code.slice(at, insertions[index + 1]?.[0]),
  )
  return code.slice(0, insertions[0]?.[0]) + pieces.join('')
}

export function guardRenderCode(whole: string): string {
  const [code, helper] = splitOffHelper(whole)
  const mayLoop = /\b(for|while)\s*(\(|\/|await)/.test(code)
  return mayLoop ? guardLoops(code, parse(code, FUNCTION_BODY)) + helper : whole
}
