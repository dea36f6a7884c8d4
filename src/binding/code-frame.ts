// Shows a range of a text, with the lines around it.
import { requireText } from './own'
import type { Diagnostic } from './types'

const LINES_AROUND = 2

const carets = (indent: number, count: number): string =>
  '   |  ' + ' '.repeat(Math.max(indent, 0)) + '^'.repeat(Math.max(count, 0))

/** The offset as it would be if every line ended in a bare line feed. */
function withoutCarriageReturns(source: string, offset: number): number {
  let count = 0
  for (let at = -1; (at = source.indexOf('\r\n', at + 1)) >= 0 && at < offset;) count++
  return offset - count
}

/** The numbered lines around `start` to `end`, with carets under that range. */
export function generateCodeFrame(source: string, start = 0, end?: number): string {
  requireText(source, 'source')
  const lines = source.split(/\r?\n/)
  const from = withoutCarriageReturns(source, start)
  const to = withoutCarriageReturns(source, Math.min(end ?? source.length, source.length + 1))

  // As in the reference, a range that starts a line counts as starting after the line before.
  let first = 0
  let offset = 0
  while (first < lines.length && offset + lines[first].length + 1 < from)
    offset += lines[first++].length + 1
  if (first === lines.length) return ''

  const rows: string[] = []
  for (let i = Math.max(first - LINES_AROUND, 0); i < lines.length; i++) {
    if (i > first + LINES_AROUND && to <= offset) break
    const { length } = lines[i]
    rows.push(`${String(i + 1).padEnd(3)}|  ${lines[i]}`)
    if (i < first) continue
    const goesOn = to > offset + length + 1
    if (i === first) rows.push(carets(from - offset, goesOn ? offset + length - from : to - from))
    else if (to > offset) rows.push(carets(0, Math.min(to - offset, length)))
    offset += length + 1
  }
  return rows.join('\n')
}

/** The finding's message, and under it the lines that it points at, if any. */
export function withCodeFrame(template: string, finding: Diagnostic): string {
  // Without a prototype, a missing key cannot be one that was planted on Object's.
  const own: Diagnostic = Object.assign(Object.create(null), finding)
  const { start, end } = own.exact ?? own
  return start === undefined
    ? finding.msg
    : `${finding.msg}\n\n${generateCodeFrame(template, start, end)}`
}
