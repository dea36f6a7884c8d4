// Cuts a template into its tags, attributes, texts and comments, as the reference's tokenizer sees them.
import { loadReference } from '../../support/reference.mjs'

const { parseHTML, baseOptions } = loadReference().internals

const writtenValue = (text, { name }) =>
  text
    .slice(text.indexOf(name) + name.length)
    .replace(/^\s*=\s*/, '')
    .replace(/^(["'])(.*?)\1+$/s, '$2')

/**
 * The pieces, in order. Each has `type`, `start`, `end`, `value` and its `element`, which is
 * `{ tag, attrs, parent, inVPre, end }`. An attribute also has `name`, and `written` for its value
 * with nothing decoded. A tag is only its `<` and its name.
 */
export function piecesOf(template, options) {
  const offset = template.length - template.trimStart().length
  const pieces = []
  let open
  let position = 0
  const add = (type, piece, start, end) => {
    pieces.push({ type, element: open, ...piece, start: start + offset, end: end + offset })
  }
  parseHTML(template.trim(), {
    ...baseOptions,
    ...options,
    warn: undefined,
    outputSourceRange: true,
    shouldKeepComment: true,
    start(tag, attrs, isUnary, start, end) {
      const inVPre = open?.inVPre || attrs.some(({ name }) => name === 'v-pre')
      const element = { tag, attrs, parent: open, inVPre, end: end + offset }
      if (template[start + offset + 1] !== '/')
        add('tag', { value: tag, element }, start, start + 1 + tag.length)
      // The tokenizer's start is one past the white space that begins an attribute.
      for (const attr of attrs) {
        const written = writtenValue(
          template.slice(attr.start + offset - 1, attr.end + offset),
          attr,
        )
        add('attribute', { ...attr, written, element }, attr.start - 1, attr.end)
      }
      if (!isUnary) open = element
      position = end
    },
    end: () => (open = open.parent),
    chars(value, start = template.trim().indexOf(value, position)) {
      add('text', { value }, start, start + value.length)
    },
    comment: (value, start, end) => add('comment', { value }, start, end),
  })
  return pieces
}

/** The template with these pieces, which are in order, left out. */
export const without = (template, pieces) =>
  pieces.reduceRight(
    (text, { start, end }) => `${text.slice(0, start)} ${text.slice(end)}`,
    template,
  )
