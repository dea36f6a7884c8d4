// Errors and tips as a person reads them: with the file, the line and the code around it.
import type { Diagnostic } from '../binding/types'
import { type Origin, type Position, splitLines } from './origin'

export type Severity = 'error' | 'tip'

/** Lines and columns count from 1. The end is just after the text at fault. */
export interface Finding {
  file: string
  line: number
  column: number
  endLine: number
  endColumn: number
  severity: Severity
  code: string
  message: string
  frame: string
}

/** A compiler that the user chose may give plain strings. */
type Reported = string | (Partial<Diagnostic> & { msg: string })

const CONTEXT_LINES = 2
const FRAME_WIDTH = 120

// A template must not be able to send commands to the terminal that shows it.
export const printable = (text: string): string => text.replace(/(?![\t\n])\p{Cc}/gu, '\uFFFD')

// Unlike `generateCodeFrame`, this stays short on minified lines, and lines up under tabs.
function codeFrame(lines: string[], start: Position, end: Position): string {
  const first = Math.max(0, start.line - CONTEXT_LINES)
  const shown = lines.slice(first, start.line + CONTEXT_LINES + 1)
  while (first + shown.length > start.line + 1 && !shown[shown.length - 1].trim()) shown.pop()
  const left = start.column < FRAME_WIDTH - 20 ? 0 : start.column - FRAME_WIDTH / 2
  const row = (label: string, text: string): string =>
    `${label.padStart(String(first + shown.length).length)} | ${text}`.trimEnd()
  const rows = shown.map((line, i) => row(`${first + i + 1}`, line.slice(left, left + FRAME_WIDTH)))
  const line = lines[start.line]
  const stop = Math.min(end.line === start.line ? end.column : line.length, left + FRAME_WIDTH)
  const indent = line.slice(left, start.column).replace(/[^\t]/g, ' ')
  const marks = '^'.repeat(Math.max(1, stop - start.column))
  rows.splice(start.line - first + 1, 0, row('', indent + marks))
  return printable(rows.join('\n'))
}

type Locator = (offset: number) => Position

// A page can have thousands of findings, so the text is searched for line ends only once.
function locatorFor(text: string): Locator {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)]
  return (offset) => {
    let line = 0
    for (let after = starts.length; after - line > 1;) {
      const middle = (line + after) >> 1
      if (starts[middle] <= offset) line = middle
      else after = middle
    }
    return { line, column: Math.min(offset, text.length) - starts[line] }
  }
}

function locate(
  origin: Origin,
  lines: string[],
  positionAt: Locator,
  reported: Reported,
  severity: Severity,
): Finding {
  const found = typeof reported === 'string' ? { msg: reported } : reported
  const range = found.exact ?? found
  const offset = range.start ?? Math.max(0, origin.template.search(/\S/))
  const inTemplate = [offset, range.end ?? offset].map(positionAt)
  const [start, end] = inTemplate.map((position) => origin.toFile(position))
  return {
    file: origin.file.name,
    line: start.line + 1,
    column: start.column + 1,
    endLine: end.line + 1,
    endColumn: end.column + 1,
    severity,
    code: found.code ?? 'custom',
    message: found.msg,
    frame: origin.isGenerated
      ? `In the preprocessor's HTML:\n${codeFrame(lines, inTemplate[0], inTemplate[1])}`
      : codeFrame(lines, start, end),
  }
}

/** The errors, and then the tips, of a result whose template is `origin.template`. */
export function locateFindings(
  origin: Origin,
  { errors, tips }: { errors: Reported[]; tips: Reported[] },
): Finding[] {
  if (!errors.length && !tips.length) return []
  const lines = splitLines(origin.isGenerated ? origin.template : origin.file.text)
  const locator = locatorFor(origin.template)
  return [
    ...errors.map((error) => locate(origin, lines, locator, error, 'error')),
    ...tips.map((tip) => locate(origin, lines, locator, tip, 'tip')),
  ]
}

export const placeOf = ({ file, line, column }: Finding): string => `${file}:${line}:${column}`

export const messageOf = ({ message, code }: Finding): string => printable(`${message} [${code}]`)
