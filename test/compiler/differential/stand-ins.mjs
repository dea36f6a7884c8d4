// What a piece that the reference gets wrong should compile to. The piece is rewritten with
// placeholders, which the reference gets right, and a real parser says what each stands for.
import he from 'he'
import { loadReference } from '../../support/reference.mjs'
import { isBinding, isDirective, isListener, isWritten } from './faults.mjs'
import {
  commentsOf,
  expressionOf,
  hasTokens,
  sourceOf,
  splitAtTokens,
  statementsOf,
} from './javascript.mjs'
import { CSS_STRING_OR_COMMENT, referencesIn, valueOf } from './wrong-pages.mjs'

const { genHandler } = loadReference().internals

/** Thrown for code that is not valid, whose value nobody is promised. */
export class NoPromise extends Error {}

function required(value) {
  if (!value) throw new NoPromise()
  return value
}

/** Placeholders, and the syntax trees or texts that they stand for. */
export class Placeholders {
  code = new Map()
  texts = new Map()

  #add(map, value) {
    const name = `zq${this.code.size + this.texts.size}qz`
    map.set(name, value)
    return name
  }

  forText(text) {
    return this.#add(this.texts, text)
  }

  // A comma ends a binding, which is a quirk.
  forExpression(text) {
    required(required(expressionOf(text)).type !== 'SequenceExpression')
    return this.#add(this.code, required(statementsOf(`(${text}\n)`))[0].expression)
  }

  forStatements(text) {
    return `${this.#add(this.code, required(statementsOf(text)))}++`
  }

  forParameters(text) {
    const [{ expression }] = required(statementsOf(`(function(${text}\n){})`))
    return required(expression?.params).map((param) => this.#add(this.code, param))
  }
}

const withoutComments = (text) =>
  commentsOf(text).reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start - 1)} ${rest.slice(end - 1)}`,
    text,
  )

function filtered(text, names) {
  required(hasTokens(text))
  const [code, ...filters] = splitAtTokens(withoutComments(text), ({ type }) => type.label === '|')
  required(required(expressionOf(code)).type !== 'SequenceExpression')
  const apply = (input, filter) => {
    const [, name, list = ''] = required(/^([^(]+?)\s*(?:\((.*)\))?$/s.exec(filter))
    return `_f(${JSON.stringify(name)})(${input},${list})`
  }
  return names.forExpression(filters.reduce(apply, code))
}

function handler(text, names) {
  const bare = withoutComments(text).replace(/[;\s]+$/, '')
  const node = expressionOf(bare)
  if (/Function/.test(node?.type)) return `function ${names.forExpression(bare)}(){}`
  const listener = genHandler({ value: text })
  if (listener === text) return names.forExpression(text)
  const isReference = /^(Identifier|MemberExpression)$/.test((node?.expression ?? node)?.type)
  return names.forStatements(
    isReference
      ? `var $$f=(${bare});if(typeof $$f==="function")return $$f.apply(null, arguments)`
      : listener.slice('function($event){'.length, -1),
  )
}

function target(text, names) {
  const node = required(expressionOf(text))
  if (node.type === 'Identifier') return names.forExpression(text)
  required(node.type === 'MemberExpression')
  const key = node.computed ? sourceOf(node.property, text) : `"${node.property.name}"`
  return `${names.forExpression(sourceOf(node.object, text))}[${names.forExpression(key)}]`
}

function loop(text, names) {
  const [left, source, ...rest] = splitAtTokens(text, ({ value }) => /^(in|of)$/.test(value))
  required(source && !rest.length && /\s(in|of)\s/.test(text))
  const aliases = names.forParameters(
    withoutComments(left)
      .trim()
      .replace(/^\((.*)\)$/s, '$1'),
  )
  required(aliases.length >= 1 && aliases.length <= 3)
  return `(${aliases}) in ${names.forExpression(source)}`
}

const INHERITED = Object.getOwnPropertyNames(Object.prototype).join('|')
const MISREAD = new RegExp(`\\b(?:${INHERITED})\\b|[\\\\"]`, 'g')

/** The text with placeholders for what `pattern` matches, and for each `&` of a reference. */
function hidden(text, pattern, names) {
  const references = new Set(referencesIn(text).map(({ index }) => index))
  return text
    .replace(/&/g, (mark, at) => (references.has(at) ? names.forText(mark) : mark))
    .replace(pattern, (part) => names.forText(part))
}

function style(css, names) {
  // CSS has no such property to lose. A comment, or a line that may start a declaration, is read
  // in ways that have no stand-in.
  required(
    !/__proto__|\/\*|:\s*[\n\r\u2028\u2029]|[\n\r\u2028\u2029]\s*[\w-]+\s*:|url\([^"')]+["']/.test(
      css,
    ),
  )
  const inStrings = hidden(css, /$^/g, names).replace(CSS_STRING_OR_COMMENT, (string) =>
    string.replace(/[;:()]/g, (mark) => names.forText(mark)),
  )
  return inStrings
    .replace(/(?<=:[^;]*[^\s;]\s*)[\n\r\u2028\u2029](?=\s*[^\s;])/g, (mark) => names.forText(mark))
    .replace(MISREAD, (text) => names.forText(text))
}

function valueFor(piece, { api }, names) {
  const { name, element } = piece
  const value = valueOf(piece)
  const isScope = /^(v-slot|#|slot-scope$)/.test(name)
  if (name === 'style' && !element.inVPre) return style(value, names)
  if (element.inVPre || !(isDirective(piece) || isScope))
    return hidden(value, /\{\{|\[\[/.test(piece.value) ? /"/g : /"|\{\{|\[\[/g, names)
  if (!value) return value
  required(!/<!--|-->/.test(value))
  if (isScope) return String(names.forParameters(value))
  if (name === 'v-for') return loop(value, names)
  if (isListener(piece)) return handler(value.trim(), names)
  if (isWritten(piece)) return target(value, names)
  if (!isBinding(piece)) return names.forExpression(value)
  const literal = expressionOf(value)
  const isLiteral = typeof literal?.value === 'string' && sourceOf(literal, value) === value.trim()
  return api === 'ssrCompile' && isLiteral
    ? `'${names.forText(literal.value)}'`
    : filtered(value, names)
}

function attribute(piece, job, names) {
  // A faulty tag is taken out, which makes text of its attributes.
  required(
    !job.pieces.some((tag) => tag.type === 'tag' && tag.fault && tag.element === piece.element),
  )
  // The second of two may be read as another kind of attribute.
  required(piece.element.attrs.filter(({ name }) => name === piece.name).length === 1)
  // A dynamic argument is code, and `.sync` respells a name.
  const name = piece.name.replace(MISREAD, (text) => {
    required(!piece.name.includes('[') && !(isWritten(piece) && /[A-Z]/.test(text)))
    return names.forText(text)
  })
  const value = valueFor(piece, job, names)
  return ` ${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`
}

function text({ value, element }, { options }, names) {
  const isInside = (tags, at = element) =>
    at && (tags.test(at.tag) || isInside(tags, at.parent ?? null))
  required(element && !element.inVPre && !isInside(/^(script|style|textarea|pre)$/i))
  // Once that is escaped, the text would join the one before it.
  required(!value.startsWith('<'))
  const [open, close] = options.delimiters ?? ['{{', '}}']
  const [before, after] = [open, close].map((mark) => mark.replace(/./g, '\\$&'))
  // Placeholders hold no white space, so the reference condenses only what is around them.
  return he
    .decode(value)
    .replace(
      new RegExp(`${before}(.+?)${after}`, 'gs'),
      (_, code) => open + filtered(code, names) + close,
    )
    .replace(/[&<]/g, (mark) => he.encode(mark))
}

/** Markup that means what the piece does, once its placeholders are filled. */
export function standInFor(piece, job, names) {
  if (piece.type === 'comment') return ''
  required(!/^1\d/.test(piece.fault) || piece.fault.endsWith('value'))
  return (piece.type === 'text' ? text : attribute)(piece, job, names)
}
