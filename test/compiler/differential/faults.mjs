// Recognises the pieces of a template that the reference gets wrong, by the kinds of
// docs/compatibility.md. Nothing here asks our compiler, so it cannot excuse its own faults.
import he from 'he'
import { loadReference } from '../../support/reference.mjs'
import { parses } from '../../support/results.mjs'
import { codeFor } from './findings.mjs'
import {
  assignsToCall,
  commentsOf,
  expressionOf,
  hasTokens,
  sourceOf,
  splitAtTokens,
} from './javascript.mjs'
import { WRONG_PAGES } from './wrong-pages.mjs'

const reference = loadReference()
const { genHandler, parseFilters, parseFor, parseModel } = reference.internals

export const isListener = ({ name }) => /^(@|v-on:)/.test(name)
export const isBinding = ({ name }) => /^(:|v-bind:)/.test(name)
export const isDirective = ({ name }) => /^(v-|[@:#])/.test(name)
export const isWritten = (piece) =>
  /^v-model\b/.test(piece.name) || (isBinding(piece) && /\.sync\b/.test(piece.name))

function interpolationsOf({ type, value }, { options }) {
  if (type !== 'text') return []
  const [open, close] = (options.delimiters ?? ['{{', '}}']).map((text) =>
    text.replace(/./g, '\\$&'),
  )
  return [...he.decode(value).matchAll(new RegExp(`${open}(.+?)${close}`, 'gs'))].map(
    ([, inner]) => inner,
  )
}

const scriptsOf = (piece, job) =>
  isDirective(piece) ? [piece.value] : interpolationsOf(piece, job)

const filteredScriptsOf = (piece, job) =>
  isBinding(piece) || piece.type === 'text' ? scriptsOf(piece, job) : []

// The reference's result for a template that holds nothing but this piece.
function alone(piece, { template, options, api }, text = template.slice(piece.start, piece.end)) {
  // The reference does not check a <template> that becomes a scoped slot.
  const tag = piece.element?.tag.replace(/^template$/, 'x-a')
  const element = piece.type === 'attribute' ? `<${tag} ${text} />` : `<p>${text}</p>`
  try {
    return reference[api](`<div${piece.element?.inVPre ? ' v-pre' : ''}>${element}</div>`, {
      ...options,
      outputSourceRange: true,
    })
  } catch {
    return undefined
  }
}

function isFalseError(piece, job) {
  if (!isDirective(piece) && piece.type !== 'text') return false
  // The error is about the value, so a broken dynamic argument must not pass for its proof.
  const { name = '', start, end } = piece
  const text = job.template.slice(start, end).replace(name, () => name.replace(/\[.*\]/s, '[e]'))
  const result = alone(piece, { ...job, api: 'compile' }, text)
  const codes = result.errors.map(codeFor)
  const isEvaluated = !piece.element?.inVPre
  if (codes.includes('operator-as-method') && !(isEvaluated && callsOperator(piece.value)))
    return true
  return codes.includes('javascript') && (!isEvaluated || parses(result))
}

// Only a statement such as `delete(item)` is the slip that the reference means to catch.
const callsOperator = (handler) =>
  splitAtTokens(handler, ({ type }) => type.label === ';').some((statement) =>
    /^(delete\s*\([^.[=)]*|(typeof|void)\s*\((?!0\))[^=)]*)\)$/.test(statement),
  )

function isCommentBeforeElse(piece, { pieces, options }) {
  if (piece.type !== 'comment' || !options.comments) return false
  const next = pieces.find((other) => other.start >= piece.end && other.type === 'attribute')
  const isSibling = next && next.element.parent === piece.element && !next.element.inVPre
  return isSibling && next.element.attrs.some(({ name }) => /^v-else(-if)?$/.test(name))
}

const CALLABLE = /^(Identifier|(Member|Chain|Function|ArrowFunction)Expression)$/

function isUncalledHandler(piece) {
  if (!isListener(piece)) return false
  const value = piece.value.trim()
  const node = expressionOf(value.replace(/[;\s]+$/, ''))
  const isCallable = CALLABLE.test(node?.type) && node.expression?.type !== 'CallExpression'
  return (isCallable || node?.type === 'ArrowFunctionExpression') && genHandler({ value }) !== value
}

const dynamicEventOf = (attr) =>
  /^(@|v-on:)\[/.test(attr.name) || /^(:|v-bind:)\[.*\.sync/.test(attr.name)
    ? /\[.*\]/s.exec(attr.name)?.[0]
    : undefined

function isRepeatedDynamicEvent(piece) {
  const event = dynamicEventOf(piece)
  return event && piece.element.attrs.filter((attr) => dynamicEventOf(attr) === event).length > 1
}

function isMisreadTarget(piece) {
  if (!isWritten(piece)) return false
  const node = expressionOf(piece.value)
  const { exp, key } = parseModel(piece.value)
  if (node?.type !== 'MemberExpression') return node?.type !== 'Identifier' || key !== null
  if (node.property.type === 'SequenceExpression') return true
  const property = node.computed ? sourceOf(node.property, piece.value) : `"${node.property.name}"`
  return exp.trim() !== sourceOf(node.object, piece.value) || key?.trim() !== property
}

const hasUnescapedFilter = (text) => /_f\("[^(]*[\\"\r\n][^(]*"\)\(/.test(parseFilters(text))

function hasMisreadFilters(text) {
  const parts = splitAtTokens(text, (token) => token.type.label === '|')
  const wrap = (code, filter) =>
    parseFilters(`$|${filter.replace(/\s*\(/, '(')}`).replace('($', () => `(${code}`)
  const isCutInsideToken = /_f\("[^"]*[/'`]/.test(parseFilters(text))
  return isCutInsideToken || parts.reduce(wrap) !== parseFilters(text)
}

// Without tokens, nothing says whether a `|` is inside a regular expression or a template literal.
const hasUndecidedFilters = (text) => /[/`].*\|/s.test(text) && !hasTokens(text)

function isMisreadLoop({ name, value }) {
  if (name !== 'v-for') return false
  const [left, ...rest] = splitAtTokens(value, ({ value }) => value === 'in' || value === 'of')
  const found = parseFor(value)
  if (!found || rest.length === 0) return rest.length > 0
  const aliases = splitAtTokens(left.replace(/^\((.*)\)$/s, '$1'), ({ type }) => type.label === ',')
  return (
    aliases.join() !==
    [found.alias, found.iterator1, found.iterator2].filter((part) => part !== undefined).join()
  )
}

function hasUnseenLineBreak(piece, job) {
  const unseen = job.options.delimiters ? /[\r\u2028\u2029]/ : /\r(?!\n)|[\u2028\u2029]/
  return interpolationsOf(piece, job).some((inner) => unseen.test(inner))
}

// The reference writes U+2028 and U+2029 as escapes, which only a string may hold.
const hasSeparatorBetweenTokens = (piece, job) =>
  isBinding(piece) &&
  /[\u2028\u2029]/.test(piece.value) &&
  !parses(alone(piece, { ...job, api: 'compile' }))

function isUnescapedInHtml(piece, { api }) {
  if (api !== 'ssrCompile' || piece.type !== 'attribute') return false
  if (piece.name === 'style') return JSON.stringify(piece.value) !== `"${piece.value}"`
  if (!isDirective(piece) || piece.element.inVPre) return piece.value.includes('"')
  const literal = isBinding(piece) ? expressionOf(piece.value)?.value : undefined
  return typeof literal === 'string' && (literal.includes('"') || piece.value.includes('\\'))
}

function isInheritedName({ type, name, value }) {
  if (type !== 'attribute') return false
  const words = [...name.split(/^v-|[@:#.[\]]/), ...(name === 'style' ? value.split(/[\s:;]/) : [])]
  return words.some((word) => word in Object.prototype)
}

const isRawContentBranch = ({ name, element }, { api }) =>
  api === 'ssrCompile' &&
  /^v-(html|text)$/.test(name) &&
  element.attrs.some((attr) => attr.name === 'v-if')

function isSilentlyBroken(piece, job) {
  const result = alone(piece, job)
  return (
    result && !parses(result) && !result.errors.some((error) => codeFor(error) === 'javascript')
  )
}

// The first that applies names the piece's kind.
const RECOGNISERS = Object.entries({
  '7 inherited name': isInheritedName,
  '6 unescaped name': ({ name }) => /[\\"\r\n]/.test(name ?? ''),
  '6 unescaped filter name': (piece, job) => filteredScriptsOf(piece, job).some(hasUnescapedFilter),
  '6 unescaped in HTML': isUnescapedInHtml,
  '6 split surrogate pair': ({ value }, { api }) =>
    api === 'ssrCompile' && /^[\udc00-\udfff]/.test(value),
  '6 component as HTML': isRawContentBranch,
  '8 throws': (piece, job) => !alone(piece, job),
  '3 handler not called': isUncalledHandler,
  '3 dynamic event twice': isRepeatedDynamicEvent,
  '4 misread target': isMisreadTarget,
  '4 assignment to a call': (piece, job) => scriptsOf(piece, job).some(assignsToCall),
  '5 line comment': (piece, job) =>
    scriptsOf(piece, job)
      .flatMap(commentsOf)
      .some(({ type }) => type === 'Line'),
  '5 misread filters': (piece, job) => filteredScriptsOf(piece, job).some(hasMisreadFilters),
  '5 filters in unreadable code': (piece, job) =>
    filteredScriptsOf(piece, job).some(hasUndecidedFilters),
  '5 misread v-for': isMisreadLoop,
  '5 line break in interpolation': hasUnseenLineBreak,
  '5 separator in binding': hasSeparatorBetweenTokens,
  '2 comment between branches': isCommentBeforeElse,
  '2 false error': isFalseError,
  '1 silently broken': isSilentlyBroken,
})

/** The kind of the reference's fault on this piece of `job.template`, or undefined. */
export function faultOf(piece, job) {
  const recognisers = [...Object.entries(WRONG_PAGES), ...(piece.type === 'tag' ? [] : RECOGNISERS)]
  return recognisers.find(([, applies]) => applies(piece, job))?.[0]
}
