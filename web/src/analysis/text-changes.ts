// Follows stretches of a text through an edit.
import type { SourceRange } from 'vue-template-wasm'

export interface Change {
  from: number
  to: number
  insert: string
}

/** The smallest single change that turns one text into another. */
export function difference(before: string, after: string): Change {
  const shorter = Math.min(before.length, after.length)
  const fromEnd = (text: string, count: number): number => text.charCodeAt(text.length - 1 - count)
  let head = 0
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++
  let tail = 0
  while (head + tail < shorter && fromEnd(before, tail) === fromEnd(after, tail)) tail++
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) }
}

/** Returns a function that tells where a node's source went, or null if it was removed. */
export function followEdit(
  before: string,
  after: string,
): (range: SourceRange) => SourceRange | null {
  const { from, to } = difference(before, after)
  const growth = after.length - before.length
  return ({ start, end }) => {
    const at = (offset: number): SourceRange => ({ start: offset, end: offset + end - start })
    if (end <= from) return at(start)
    if (start >= to) return at(start + growth)
    // Siblings begin alike, so adding or removing one looks like a change inside the next.
    const source = before.slice(start, end)
    if (start + growth >= 0 && after.startsWith(source, start + growth)) return at(start + growth)
    if (start - growth >= end && before.endsWith(after.slice(start))) return null
    if (start <= from && to <= end) return { start, end: end + growth }
    const found = after.indexOf(source, Math.min(start, from))
    return found < 0 ? null : at(found)
  }
}
