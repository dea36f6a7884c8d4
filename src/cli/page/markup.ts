// Writes nodes as HTML that Vue reads as it would the browser's `innerHTML`, and remembers where in
// the file each part came from. Text that means the same as written is copied, to keep its columns.
import { adapter } from 'parse5-htmlparser2-tree-adapter'
import { html } from 'parse5'
import {
  childrenOf,
  type Element,
  isElement,
  type Node,
  type Page,
  type Range,
  shadowTemplateOf,
} from './parser'

interface Piece {
  at: number
  range: Range
  /** Whether each character stands for one of the range's. */
  isAligned: boolean
}

const REFERENCES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\u00a0': '&nbsp;',
}

const escape = (text: string): string => text.replace(/[&<>"\u00a0]/g, (char) => REFERENCES[char])

const STARTS_MARKUP = /<[a-z_/!?]/i
// In code the compiler decodes only a few references, where the browser has decoded all.
const DECODES_DIFFERENTLY = /&(?!(?:lt|gt|quot|amp|#39);)[a-z#]/i

export class Markup {
  html = ''
  private readonly pieces: Piece[] = []

  constructor(
    private readonly page: Page,
    nodes: Node[],
    /** Stands for what has no place of its own. */
    readonly range: Range,
  ) {
    for (const node of nodes) this.addNode(node)
  }

  /** Where a range of `html` is in the file. */
  toFile(start: number, end: number): Range {
    const first = this.pieceAt(start)
    const last = this.pieceAt(Math.max(start, end - 1))
    if (!first || !last) return this.range
    const from = first.isAligned ? first.range[0] + start - first.at : first.range[0]
    const to = last.isAligned ? last.range[0] + end - last.at : last.range[1]
    return [from, Math.max(from, to)]
  }

  private pieceAt(offset: number): Piece | undefined {
    let low = 0
    for (let high = this.pieces.length; high - low > 1;) {
      const middle = (low + high) >> 1
      if (this.pieces[middle].at <= offset) low = middle
      else high = middle
    }
    return this.pieces[low]
  }

  private add(text: string, range: Range): void {
    this.pieces.push({
      at: this.html.length,
      range,
      isAligned: text.length === range[1] - range[0],
    })
    this.html += text
  }

  private addNode(node: Node): void {
    if (isElement(node)) return this.addElement(node)
    const { startOffset = this.range[0], endOffset = this.range[1] } = node.sourceCodeLocation ?? {}
    const range: Range = [startOffset, endOffset]
    if (adapter.isCommentNode(node)) return this.add(`<!--${node.data}-->`, range)
    if (!adapter.isTextNode(node)) return
    if (isElement(node.parent) && html.hasUnescapedText(node.parent.name, true))
      return this.add(node.data, range)
    const written = this.page.text.slice(...range)
    this.add(STARTS_MARKUP.test(written) ? escape(node.data) : written, range)
  }

  private addElement(element: Element): void {
    const tag = this.page.tagOf(element)
    const [start, end] = tag?.range ?? this.range
    this.add(`<${element.name}`, [start, start + 1 + (tag?.name.length ?? 0)])
    for (const { name, value, nameRange, valueRange } of tag?.attributes ?? []) {
      const written = this.page.text.slice(...valueRange)
      const isCopied =
        !DECODES_DIFFERENTLY.test(written) && !(/"/.test(written) && /'/.test(written))
      const quote = isCopied && written.includes('"') ? "'" : '"'
      const isQuoted = /["']/.test(this.page.text[valueRange[1]]) && valueRange[0] > nameRange[1]
      this.add(' ', [nameRange[0], nameRange[0]])
      this.add(name, nameRange)
      this.add(`=${quote}`, [nameRange[1], valueRange[0]])
      this.add(isCopied ? written : value.replace(/[&"]/g, escape), valueRange)
      this.add(quote, [valueRange[1], valueRange[1] + Number(isQuoted)])
    }
    // The browser makes a <br> of </br>.
    const isComplete = tag?.isComplete ?? element.name === 'br'
    this.add(isComplete ? '/>' : '>', [end - 1, end])
    if (isComplete) return
    const shadow = shadowTemplateOf(element)
    for (const child of childrenOf(element)) if (child !== shadow) this.addNode(child)
    const { startOffset = end, endOffset = end } = element.sourceCodeLocation?.endTag ?? {}
    this.add(`</${element.name}>`, [startOffset, endOffset])
  }
}
