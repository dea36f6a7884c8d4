// Lays out generated code for reading. It only ever adds white space between tokens, so it also
// takes code that does not parse, and every offset of the raw code has a place in the result.
import type { CodeToken } from './tokenize'

const WIDTH = 80
const INDENT = '  '
// Deeper lines stay here, or the indentation of a deep tree would outweigh its code.
const MAX_LEVEL = 24
const INFIX = new Set(['?', '=', '==', '===', '!=', '!==', '=>', '&&', '||'])
const SPACED_KEYWORDS = new Set(['with', 'if', 'else', 'return', 'function'])

const isOpener = (value: string): boolean => value === '(' || value === '[' || value === '{'
const isCloser = (value: string): boolean => value === ')' || value === ']' || value === '}'
const isSeparator = (value: string): boolean => value === ',' || value === ';'
const isInfix = ({ type, value }: CodeToken): boolean => type === 'sign' && INFIX.has(value)
const isSpace = ({ type }: CodeToken): boolean => type === 'space' || type === 'comment'

function wantsSpace(before: CodeToken, token: CodeToken): boolean {
  const left = before.value
  const right = token.value
  if (left === '{' || right === '}') return left !== '{' || right !== '}'
  if (isSeparator(left) || left === ':' || isInfix(before) || isInfix(token)) return true
  if (left === '+' || right === '+') return left !== '('
  if (right === '{') return left === ')' || left === 'else'
  return right === 'else' || (right === '(' && SPACED_KEYWORDS.has(left))
}

/** Spaces the tokens as on one line, and returns the colons that belong to a `?`. */
function addSpaces(tokens: CodeToken[]): Set<CodeToken> {
  const alternatives = new Set<CodeToken>()
  const open: string[] = []
  tokens.forEach((token, index) => {
    if (isOpener(token.value) || token.value === '?') open.push(token.value)
    else if (isCloser(token.value)) open.pop()
    else if (token.value === ':' && open.at(-1) === '?') {
      open.pop()
      alternatives.add(token)
    }
    const before = tokens[index - 1]
    if (!before || isSpace(before) || isSpace(token)) return
    if ((token.value === ':' && alternatives.has(token)) || wantsSpace(before, token))
      token.gap = ' '
  })
  return alternatives
}

/** For each token, the one-line width up to the end of its list item; for an opener, its group. */
function measure(tokens: CodeToken[]): Int32Array {
  const widths = new Int32Array(tokens.length)
  const groups = [{ end: 0, itemEnd: 0 }]
  let position = 0
  for (let index = tokens.length - 1; index >= 0; index--) {
    const { value, gap } = tokens[index]
    if (isCloser(value)) groups.push({ end: position, itemEnd: position })
    const group = groups[groups.length - 1]
    if (isSeparator(value)) group.itemEnd = position
    position += value.length + gap.length
    const closesGroup = isOpener(value) && groups.length > 1
    widths[index] = position - (closesGroup ? groups.pop()!.end : group.itemEnd)
  }
  return widths
}

interface Group {
  /** One item a line. Parentheses never are: their last argument opens on the same line. */
  isBroken: boolean
  /** The indentation of the line that opened the group. */
  level: number
  /** The indentation of the branches of the current item's `?:`, if they have their own lines. */
  branchLevel?: number
}

/** Sets each token's `gap`. The code starts a line that is indented `level` times. */
export function layOut(tokens: CodeToken[], level: number): void {
  const alternatives = addSpaces(tokens)
  const widths = measure(tokens)
  const groups: Group[] = [{ isBroken: true, level: level - 1 }]
  let column = level * INDENT.length

  function breakBefore(token: CodeToken | undefined, newLevel: number): void {
    if (!token) return
    level = newLevel
    token.gap = `\n${INDENT.repeat(Math.min(level, MAX_LEVEL))}`
  }

  tokens.forEach((token, index) => {
    const group = groups[groups.length - 1]
    const fits = column + widths[index] <= WIDTH
    if (token.value === '?' && !fits) group.branchLevel ??= level + 1
    if (token.value === '?' || (token.value === ':' && alternatives.has(token))) {
      if (group.branchLevel !== undefined) breakBefore(token, group.branchLevel)
    } else if (isCloser(token.value) && groups.length > 1) {
      if (groups.pop()!.isBroken) breakBefore(token, group.level)
    } else if (isSeparator(token.value)) {
      group.branchLevel = undefined
    }
    column = (token.gap[0] === '\n' ? -1 : column) + token.gap.length + token.value.length

    const next = tokens[index + 1]
    if (isOpener(token.value)) {
      const isOutermost = groups.length === 1 && tokens[0].value === 'with'
      const isBroken = token.value !== '(' && (isOutermost || !fits) && !isCloser(next?.value)
      groups.push({ isBroken, level })
      if (isBroken) breakBefore(next, level + 1)
    } else if (isSeparator(token.value) && group.isBroken) {
      breakBefore(next, group.level + 1)
    }
  })
}
