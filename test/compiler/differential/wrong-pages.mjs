// Recognises the pieces for which the reference's code runs, and shows another page than the
// template says. ../cases/pages.test.mjs has the right pages of those that have no stand-in.
import he from 'he'
import { loadReference } from '../../support/reference.mjs'

const { isReservedTag } = loadReference().internals.baseOptions

export const holdsCode = ({ name, element }) =>
  !element.inVPre && /^(v-|[@:#]|slot-scope$|scope$)/.test(name)

/** An attribute's value, with the references that should be decoded in it. */
export const valueOf = (piece) =>
  holdsCode(piece) ? piece.value : he.decode(piece.written, { isAttributeValue: true })

/** Matches what the reference takes for a separator in a style, and CSS may not. */
export const CSS_STRING_OR_COMMENT = /(["'])(?:\\.|(?!\1)[^\\\n])*\1|\/\*.*?\*\//gs

/** Matches each `&` that starts a reference in an attribute. */
export const referencesIn = (text) =>
  [...text.matchAll(/&[^&]*/g)].filter(
    ([rest]) => he.decode(rest, { isAttributeValue: true }) !== rest,
  )

const ancestry = (element) => (element ? [element, ...ancestry(element.parent)] : [])
const hasAttribute = (element, pattern) => element.attrs.some(({ name }) => pattern.test(name))
const isAttribute = (piece, pattern) => piece.type === 'attribute' && pattern.test(piece.name)

const SLOT = /^(v-slot|#|slot-scope$|scope$)/

function isCutStyle(piece) {
  if (piece.name !== 'style' || piece.element.inVPre) return false
  const hides = (text) => text.startsWith('/*') || /[;:()]/.test(text)
  const css = valueOf(piece)
  return (
    css.match(CSS_STRING_OR_COMMENT)?.some(hides) || /:[^;]*[\n\r\u2028\u2029]\s*[^\s;]/.test(css)
  )
}

function isCondensed({ type, value, element }, { options }) {
  if (type !== 'text' || options.whitespace !== 'condense' || !element) return false
  const changes = /[\f\t\r\n]| {2}/
  const text = he.decode(value)
  if (element.tag === 'textarea') return /\S/.test(text) && changes.test(text)
  const open = text.indexOf(options.delimiters?.[0] ?? '{{')
  return open >= 0 && changes.test(text.slice(open).replace(/^[^"'`/]*/, ''))
}

function losesLineBreak({ type, value, element }, { template, api }) {
  if (type !== 'tag' || !/^(pre|textarea)$/i.test(value)) return false
  const content = template.slice(element.end)
  if (/^\r/.test(content) || (/^t/i.test(value) && /^\n\n/.test(content))) return true
  return (
    api === 'ssrCompile' && /^\n?(<!--.*?-->)*(\r|\n|&#1[03])/s.test(content.replace(/^\n/, ''))
  )
}

const isNestedPre = ({ type, value, element }) =>
  type === 'tag' && value === 'pre' && ancestry(element.parent).some(({ tag }) => tag === 'pre')

function isLiveInPre(piece, { api }) {
  if (!piece.element?.inVPre) return false
  const isOnServer = api === 'ssrCompile'
  if (piece.type === 'tag') {
    const isDeep = piece.element.parent?.inVPre && !hasAttribute(piece.element.parent, /^v-pre$/)
    return (
      /^(slot|template)$/.test(piece.value) || (isOnServer && isDeep && !isReservedTag(piece.value))
    )
  }
  if (piece.element.tag === 'input' && piece.name === 'v-model')
    return hasAttribute(piece.element, /^(:type|v-bind:type|v-bind)$/)
  return isOnServer && isAttribute(piece, /^v-(html|text|show|bind|bind\.prop|model)$/)
}

const elseBranchOf = ({ element }) =>
  ancestry(element).find((each) => hasAttribute(each, /^v-else/))

const isSlotOfBranch = (piece, { pieces }) =>
  isAttribute(piece, SLOT) &&
  elseBranchOf(piece) &&
  pieces.some(
    (other) =>
      isAttribute(other, SLOT) && ![undefined, elseBranchOf(piece)].includes(elseBranchOf(other)),
  )

function slotNameOf({ attrs }) {
  const directive = attrs.map(({ name }) => /^(?:#|v-slot:?)(.*)/s.exec(name)).find(Boolean)
  const old = attrs.find(({ name }) => /^(:|v-bind:)?slot$/.test(name))
  return (directive?.[1] ?? old?.value)?.replace(/^\[(.*)\]$/s, '$1').trim() || 'default'
}

const isConditionalSlotAgain = (piece, { pieces }) =>
  isAttribute(piece, SLOT) &&
  hasAttribute(piece.element, /^v-(if|for)$/) &&
  pieces.some(
    ({ element, ...other }) =>
      isAttribute(other, SLOT) &&
      element !== piece.element &&
      element.parent === piece.element.parent &&
      slotNameOf(element) === slotNameOf(piece.element),
  )

const isOnceInSlot = (piece) =>
  piece.name === 'v-once' && ancestry(piece.element).some((each) => hasAttribute(each, SLOT))

const hasDynamicName = (piece) => isAttribute(piece, /^(:|v-bind:)\[/) && !piece.element.inVPre

function isChangedOnServer(piece, { api }) {
  if (api !== 'ssrCompile' || piece.type !== 'attribute') return false
  const isEditingMode = /contenteditable$/.test(piece.name) && /plaintext-only/.test(piece.value)
  return isEditingMode || hasDynamicName(piece)
}

/** By kind. Those whose names end in "value" have stand-ins. */
export const WRONG_PAGES = {
  '12 reference in a value': (piece) =>
    piece.type === 'attribute' && valueOf(piece) !== piece.value,
  '12 reference in a served value': (piece, { api }) =>
    api === 'ssrCompile' && piece.type === 'attribute' && referencesIn(valueOf(piece)).length > 0,
  '12 cut style value': isCutStyle,
  '12 condensed value': isCondensed,
  '12 first line break': losesLineBreak,
  '12 nested pre': isNestedPre,
  '12 slot of another branch': isSlotOfBranch,
  '12 conditional slot again': isConditionalSlotAgain,
  '12 v-once in a slot': isOnceInSlot,
  '12 dynamic slot prop': (piece) =>
    piece.element?.tag === 'slot' && hasDynamicName(piece) && piece.name.includes('-'),
  '12 changed on the server': isChangedOnServer,
  '13 live in v-pre': isLiveInPre,
}
