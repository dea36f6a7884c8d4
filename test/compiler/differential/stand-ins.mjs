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

function valueOf(piece, { api }, names) {
  const { name, value, element } = piece
  const hide = (pattern) => value.replace(pattern, (text) => names.forText(text))
  const isScope = /^(v-slot|#|slot-scope$)/.test(name)
  // CSS has no such property to lose.
  if (name === 'style' && !element.inVPre)
    return required(!value.includes('__proto__')) && hide(MISREAD)
  if (element.inVPre || !(isDirective(piece) || isScope)) return hide(/"/g)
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
  // The second of two may be read as another kind of attribute.
  required(piece.element.attrs.filter(({ name }) => name === piece.name).length === 1)
  // A dynamic argument is code, and `.sync` respells a name.
  const name = piece.name.replace(MISREAD, (text) => {
    required(!piece.name.includes('[') && !(isWritten(piece) && /[A-Z]/.test(text)))
    return names.forText(text)
  })
  const value = valueOf(piece, job, names)
  return ` ${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`
}

function text({ value, element }, { options }, names) {
  const isInside = (tags, at = element) =>
    at && (tags.test(at.tag) || isInside(tags, at.parent ?? null))
  required(element && !element.inVPre && !isInside(/^(script|style|textarea|pre)$/i))
  const [open, close] = options.delimiters ?? ['{{', '}}']
  const [before, after] = [open, close].map((mark) => mark.replace(/./g, '\\$&'))
  const decoded = he.decode(value)
  return (options.whitespace === 'condense' ? decoded.replace(/[ \f\t\r\n]+/g, ' ') : decoded)
    .replace(
      new RegExp(`${before}(.+?)${after}`, 'gs'),
      (_, code) => open + filtered(code, names) + close,
    )
    .replace(/[&<]/g, (mark) => he.encode(mark))
}

/** Markup that means what the piece does, once its placeholders are filled. */
export function standInFor(piece, job, names) {
  if (piece.type === 'comment') return ''
  return (piece.type === 'text' ? text : attribute)(piece, job, names)
}
