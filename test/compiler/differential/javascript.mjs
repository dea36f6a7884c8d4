// What a real parser says about the JavaScript in a template, to tell where the reference misreads.
import { parse, tokenizer } from 'acorn'
import { isFunctionBody } from '../../support/results.mjs'

const OPTIONS = { ecmaVersion: 'latest', allowReturnOutsideFunction: true }
const OPENERS = new Set(['(', '[', '{', '${'])
const CLOSERS = new Set([')', ']', '}'])

function attempt(action) {
  try {
    return action()
  } catch {
    return undefined
  }
}

/** The tree of the expression that is all of `text`, with offsets into it, or undefined. */
export function expressionOf(text) {
  const body = attempt(() => parse(`(${text}\n)`, { ...OPTIONS, preserveParens: true }).body)
  const outer = body?.length === 1 ? body[0].expression : undefined
  if (outer?.type !== 'ParenthesizedExpression') return undefined
  let node = outer.expression
  while (node.type === 'ParenthesizedExpression') node = node.expression
  return node
}

/** The statements of a function's body, or undefined. */
export const statementsOf = (text) => attempt(() => parse(text, OPTIONS).body)

/** Whether the text assigns to a call, which engines parse and then always throw on. */
export const assignsToCall = (text) =>
  [text, `(${text}\n)`].filter(isFunctionBody).some((code) => {
    try {
      return !parse(code, OPTIONS)
    } catch (error) {
      return error.message.startsWith('Assigning to rvalue')
    }
  })

/** The text of a node of `expressionOf(text)`. */
export const sourceOf = (node, text) => text.slice(node.start - 1, node.end - 1)

// The parenthesis makes a leading `{` an object, as it is in a template.
function scan(text) {
  const comments = []
  const tokens = []
  const isWhole = attempt(() => {
    for (const token of tokenizer(`(${text}`, { ...OPTIONS, onComment: comments }))
      tokens.push(token)
    return true
  })
  return { tokens: tokens.slice(1), comments, isWhole }
}

/** Whether all of `text` can be cut into tokens. */
export const hasTokens = (text) => Boolean(scan(text).isWhole)

/** The comments of `text`, as far as it can be cut into tokens. */
export const commentsOf = (text) => scan(text).comments

/** `text` cut at each token outside brackets that `isSeparator` accepts. */
export function splitAtTokens(text, isSeparator) {
  const { tokens } = scan(text)
  const parts = []
  let depth = 0
  let from = 0
  for (const token of tokens) {
    depth += OPENERS.has(token.type.label) - CLOSERS.has(token.type.label)
    if (depth === 0 && isSeparator(token)) {
      parts.push(text.slice(from, token.start - 1))
      from = token.end - 1
    }
  }
  return [...parts, text.slice(from)].map((part) => part.trim())
}
