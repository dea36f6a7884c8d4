// All the generated functions as one text, with its colours and its ties to the template.
import type { CodeSpan, Inspection, SourceRange } from 'vue-template-wasm'
import { layOut } from './format-code'
import { splitOffHelper } from './memo-helper'
import { column } from './packed'
import { firstWhere, rangesOf, type Ranges } from './ranges'
import { tokenize, type CodeToken } from './tokenize'

export const COLORS = ['keyword', 'string', 'number', 'helper', 'property', 'comment'] as const
type Color = (typeof COLORS)[number]

export interface CodeListing {
  text: string
  /** In order. `color` is an index into COLORS. */
  colors: Ranges & { color: Int32Array }
  spans: Ranges & { node: Int32Array; isExpression: Int32Array; source: Ranges }
}

const KEYWORD = /^(with|this|return|function|var|if|else|null|true|false|undefined|typeof|in|new)$/
const HELPER = /^(_[a-zM]|_Mv|_memo|_ssr[A-Z]\w+|\$set)$/

function colorOf({ type, value }: CodeToken, next: CodeToken | undefined): Color | undefined {
  if (type === 'number' || type === 'string' || type === 'comment') return type
  if (type !== 'name') return
  if (KEYWORD.test(value)) return 'keyword'
  if (HELPER.test(value)) return 'helper'
  if (next?.value === ':' && next.gap === '') return 'property'
}

class Writer {
  text = ''
  colors: (SourceRange & { color: Color })[] = []
  spans: CodeSpan[] = []

  write(text: string, color?: Color): void {
    const start = this.text.length
    this.text += text
    if (color) this.colors.push({ start, end: this.text.length, color })
  }

  /** `spans` hold offsets in the raw code that `tokens` came from. */
  writeCode(tokens: CodeToken[], spans: CodeSpan[]): void {
    const shifts = tokens.map((token, index) => {
      this.write(token.gap)
      const shift = this.text.length - token.start
      this.write(token.value, colorOf(token, tokens[index + 1]))
      return shift
    })
    const place = (offset: number): number =>
      offset + shifts[firstWhere(tokens.length, (index) => tokens[index].start > offset) - 1]
    for (const span of spans) {
      if (span.end > span.start)
        this.spans.push({ ...span, start: place(span.start), end: place(span.end - 1) + 1 })
    }
  }
}

/** Without `with`, an expression comes in pieces, around each `_vm.` and each key of a shorthand. */
function joinPieces(spans: CodeSpan[], code: string): CodeSpan[] {
  const joined: CodeSpan[] = []
  for (const span of spans) {
    const last = joined.at(-1)
    const goesOn =
      last?.type === 'expression' &&
      span.type === 'expression' &&
      span.source.start <= last.source.end &&
      span.source.start >= last.source.start &&
      /^(vm\.|[^\s,.:]*: )?$/.test(code.slice(last.end, span.start))
    if (!goesOn) joined.push(span)
    else
      joined[joined.length - 1] = {
        ...last,
        end: span.end,
        source: { ...last.source, end: span.source.end },
      }
  }
  return joined
}

export function listCode(
  inspection: Inspection,
  formatted: boolean,
  parameters: string,
): CodeListing {
  const bodies = [inspection.render, ...inspection.staticRenderFns]
  const spansByBody = bodies.map((): CodeSpan[] => [])
  for (const span of inspection.spans) spansByBody[(span.staticIndex ?? -1) + 1].push(span)

  const writer = new Writer()
  bodies.forEach((body, index) => {
    const [own, helper] = splitOffHelper(body)
    const tokens = tokenize(own)
    writer.write(index === 0 ? '// render\n' : `\n\n// staticRenderFns[${index - 1}]\n`, 'comment')
    if (formatted) layOut(tokens, 1)
    writer.write('function', 'keyword')
    writer.write(` ${index === 0 ? 'render' : `static${index - 1}`}(${parameters}) {\n`)
    if (formatted) writer.write('  ')
    writer.writeCode(tokens, joinPieces(spansByBody[index], own))
    if (helper) writer.write(helper, 'comment')
    writer.write('\n}')
  })

  const { text, colors, spans } = writer
  return {
    text,
    colors: { ...rangesOf(colors), color: column(colors, ({ color }) => COLORS.indexOf(color)) },
    spans: {
      ...rangesOf(spans),
      node: column(spans, (span) => span.node),
      isExpression: column(spans, (span) => span.type === 'expression'),
      source: rangesOf(spans.map((span) => span.source)),
    },
  }
}
