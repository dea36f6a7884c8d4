// Holds one call of `parseComponent` to the contract of docs/compatibility.md.
import compiler from '../../../dist/index.js'
import { loadReference } from '../../support/reference.mjs'
import { treeDifference } from '../../support/results.mjs'
import { findingsDifference } from './findings.mjs'

const reference = loadReference()

const asCompileResult = ({ errors }) => ({ errors, tips: [], render: '', staticRenderFns: [] })

/** The range of the text of the first block that is raw text, is closed, and holds a `<`. */
function rawTextIn(source) {
  let depth = 0
  let found
  const start = (tag, attrs, isUnary, _, from) => {
    const language = attrs.findLast(({ name }) => name === 'lang')?.value || 'html'
    const isRaw = /^template$/i.test(tag)
      ? language !== 'html'
      : !/^(script|style|textarea)$/i.test(tag)
    const to = !found && !depth && !isUnary && isRaw && endOfBlock(source, tag, from)
    if (to && source.slice(from, to).includes('<')) found = [from, to]
    depth += !isUnary
  }
  reference.internals.parseHTML(source, { start, end: () => depth--, chars() {} })
  return found
}

function endOfBlock(source, tag, from) {
  const pattern = new RegExp(`<(/?)${tag.replaceAll('.', '\\.')}(?=[\\s/<>])(?=[^>]*?(/?)>)`, 'gi')
  const tags = [...source.slice(from).matchAll(pattern)]
  let depth = 0
  const paired = tags.find(([, isEnd, isClosed]) => (depth += isEnd ? -1 : !isClosed) < 0)
  const end = paired ?? tags.find(([, isEnd]) => isEnd)
  return end && from + end.index
}

// Such a block must be read as it is with another character in place of each `<`.
function judgeRawText(source, options, [from, to]) {
  const blunt = (text) => text.replaceAll('<', '\u2039')
  const plain = source.slice(0, from) + blunt(source.slice(from, to)) + source.slice(to)
  const rest = judgeComponent(plain, options)
  if (rest.kind === 'mismatch') return rest
  const [ours, expected] = [source, plain].map((text) =>
    blunt(JSON.stringify(compiler.parseComponent(text, options))),
  )
  const difference = 'markup in a block of raw text has an effect'
  return ours === expected
    ? { kind: '10 raw text' }
    : { kind: 'mismatch', difference, template: source, options, api: 'parseComponent' }
}

// The kind of the reference's fault on this source, and the source without its cause.
function faultIn(source, descriptor) {
  if (source.includes('__proto__'))
    return ['7 inherited name', source.replaceAll('__proto__', 'proto')]
  // In raw text that never ends, it takes all that is left for a broken tag.
  const isUnclosed = (block) =>
    /^(script|style|textarea)$/i.test(block?.type) &&
    !source.slice(0, block.start).endsWith('/>') &&
    !new RegExp(`</${block.type}[^>]*>`, 'i').test(source.slice(block.start))
  const block = Object.values(descriptor).flat().find(isUnclosed)
  return block ? ['2 unclosed block', `${source}</${block.type}>`] : []
}

/** Like `judge`, for a .vue file. */
export function judgeComponent(source, options = {}) {
  const ranged = { ...options, outputSourceRange: true }
  const [ours, theirs] = [compiler, reference].map((side) => side.parseComponent(source, ranged))
  const difference =
    treeDifference({ ...ours, errors: [] }, { ...theirs, errors: [] }) ??
    findingsDifference(asCompileResult(ours), asCompileResult(theirs))
  if (!difference) return { kind: 'same' }
  const rawText = rawTextIn(source)
  if (rawText) return judgeRawText(source, options, rawText)
  const [kind, fixed] = faultIn(source, theirs)
  if (!kind)
    return { kind: 'mismatch', difference, template: source, options, api: 'parseComponent' }
  const rest = judgeComponent(fixed, options)
  return rest.kind === 'mismatch' ? rest : { kind }
}
