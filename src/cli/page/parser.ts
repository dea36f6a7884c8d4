// Parses a page as a browser does, and keeps what the tree no longer shows: the tags as written.
import { ErrorCodes, html, Parser, type Token } from 'parse5'
import { adapter, type Htmlparser2TreeAdapterMap as Tree } from 'parse5-htmlparser2-tree-adapter'

export type Node = Tree['node']
export type Element = Tree['element']
export type Range = [start: number, end: number]

export interface Attribute {
  /** As the browser reads them. */
  name: string
  value: string
  nameRange: Range
  /** Inside the quotes. */
  valueRange: Range
}

export interface Tag {
  /** As written. */
  name: string
  range: Range
  attributes: Attribute[]
  /** The names of attributes that were given before. */
  repeats: Range[]
  /** Whether it ends in a `/>` that means nothing to the browser. */
  hasIgnoredSlash: boolean
  /** Whether the browser expects no end tag. */
  isComplete: boolean
  /** The innermost element that was open, and the one that the tag made, if any. */
  writtenIn: Element | undefined
  element: Element | undefined
  /** The start tag that ended the element, if its own end tag came later. */
  endedBy?: Tag
}

// Each tag costs the parser a search of the open elements, and our walks recurse.
const MAX_DEPTH = 2000
// The browser copies each unclosed <b> into every later paragraph, so a page can grow quadratically.
const MAX_COPIES = 50_000

const SHADOW_HOST =
  /-|^(?:article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/

export const isElement = (node: Node | null | undefined): node is Element =>
  Boolean(node && adapter.isElementNode(node))

/** The content of a `<template>` counts as its children. */
export const childrenOf = (element: Element): Node[] =>
  element.children.flatMap((child) => (child.type === 'root' ? child.children : [child]))

/** The `<template>` that the browser makes the element's shadow root, and so no child of it. */
export const shadowTemplateOf = (element: Element): Element | undefined =>
  SHADOW_HOST.test(element.name)
    ? element.children
        .filter(isElement)
        .find(
          ({ name, attribs }) =>
            name === 'template' && /^(?:open|closed)$/i.test(attribs.shadowrootmode),
        )
    : undefined

export const isTableFrame = (node: Node | null | undefined): boolean =>
  isElement(node) && /^(?:table|thead|tbody|tfoot|tr|colgroup)$/.test(node.name)

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}

export class Page extends Parser<Tree> {
  /** By the element that they were written in, wherever they went from there. */
  readonly tagsIn = new Map<Node | undefined, Tag[]>()
  readonly textsInTable = new Map<Node | undefined, Range[]>()
  // An element is made from its tag's own list of attributes, and so is each copy that the browser
  // makes of it to repair nesting.
  private readonly attributesOf = new Map<Element, Token.Attribute[]>()
  private readonly elementsByAttributes = new Map<Token.Attribute[], Element>()
  private readonly tagsByAttributes = new Map<Token.Attribute[] | undefined, Tag>()
  private repeatEnds: number[] = []
  private copies = 0
  /** The elements that the current token has ended, with what was open around each. */
  private ended: { element: Element; around: Node | undefined }[] = []
  /** By what was open around them and their name, the last elements that a start tag ended. */
  private readonly cutShort = new Map<Node | undefined, Map<string, { tag: Tag; by: Tag }>>()

  /** A partial has no doctype, and is taken to be part of a page that has one. */
  constructor(
    readonly text: string,
    isPartial: boolean,
  ) {
    super({
      treeAdapter: {
        ...adapter,
        createElement: (...parts) => this.createElement(...parts),
        getDocumentMode: (document) =>
          isPartial ? html.DOCUMENT_MODE.NO_QUIRKS : adapter.getDocumentMode(document),
        onItemPop: (element, around) => void this.ended.push({ element, around }),
      },
      sourceCodeLocationInfo: true,
      onParseError: ({ code, startOffset }) => {
        if (code === ErrorCodes.duplicateAttribute) this.repeatEnds.push(startOffset)
      },
    })
    this.tokenizer.write(text, true)
  }

  /** Undefined for an element that the browser adds, such as a `<tbody>`. */
  tagOf(element: Element): Tag | undefined {
    return this.tagsByAttributes.get(this.attributesOf.get(element))
  }

  override onStartTag(token: Token.TagToken): void {
    const { startOffset: start, endOffset: end, attrs: places } = token.location!
    if (this.openElements.stackTop > MAX_DEPTH)
      throw new Error(
        `Elements are nested more than ${MAX_DEPTH} deep at line ${token.location!.startLine}. Look for tags that are never closed.`,
      )
    const { current } = this.openElements
    const name = this.text.slice(start + 1, start + 1 + token.tagName.length)
    // In SVG the parser renames attributes, and their places stay under the first names.
    const ranges = token.attrs.map(({ name }) => this.rangesOf(name, places![name]))
    this.ended = []
    super.onStartTag(token)
    const element = this.elementsByAttributes.get(token.attrs)
    const tag: Tag = {
      name,
      range: [start, end],
      attributes: token.attrs.map(({ prefix, name, value }, i) => ({
        name: prefix ? `${prefix}:${name}` : name,
        value,
        ...ranges[i],
      })),
      repeats: this.repeatEnds.filter((at) => at > start).map((at) => this.nameBefore(at)),
      hasIgnoredSlash: token.selfClosing && !token.ackSelfClosing,
      // In SVG the parser acknowledges every tag, and keeps those without a slash open.
      isComplete: token.ackSelfClosing && this.openElements.current !== element,
      writtenIn: isElement(current) ? current : undefined,
      element,
    }
    this.repeatEnds = []
    this.tagsByAttributes.set(token.attrs, tag)
    append(this.tagsIn, current, tag)
    for (const { element, around } of this.ended) this.noteCutShort(element, around, tag)
  }

  override onEndTag(token: Token.TagToken): void {
    const cut = this.cutShort.get(this.openElements.current)
    const earlier = cut?.get(token.tagName)
    this.ended = []
    super.onEndTag(token)
    // A stray </p> ends a paragraph of its own, which has no start tag.
    if (!earlier || this.ended.some(({ element }) => this.tagOf(element))) return
    earlier.tag.endedBy = earlier.by
    cut!.delete(token.tagName)
  }

  override onCharacter(token: Token.CharacterToken): void {
    const { current } = this.openElements
    if (isTableFrame(current)) {
      const { startOffset, endOffset } = token.location!
      const last = this.textsInTable.get(current)?.at(-1)
      if (last && !this.text.slice(last[1], startOffset).trim()) last[1] = endOffset
      else append(this.textsInTable, current, [startOffset, endOffset])
    }
    super.onCharacter(token)
  }

  private noteCutShort(element: Element, around: Node | undefined, by: Tag): void {
    const tag = this.tagOf(element)
    if (!tag || tag === by) return
    const byName = this.cutShort.get(around) ?? new Map()
    this.cutShort.set(around, byName.set(element.name, { tag, by }))
  }

  private createElement(name: string, namespace: html.NS, attrs: Token.Attribute[]): Element {
    const element = adapter.createElement(name, namespace, attrs)
    this.attributesOf.set(element, attrs)
    if (!this.elementsByAttributes.has(attrs)) this.elementsByAttributes.set(attrs, element)
    else if (++this.copies > MAX_COPIES)
      throw new Error(
        `The browser would copy unclosed tags such as <${name}> more than ${MAX_COPIES} times. Add their end tags.`,
      )
    return element
  }

  private rangesOf(name: string, place: Token.Location): Omit<Attribute, 'name' | 'value'> {
    const nameEnd = place.startOffset + name.length
    const [before, quote] = this.matchAt(/[\t\n\f ]*=[\t\n\f ]*(["']?)|/y, nameEnd)
    const start = nameEnd + before.length
    // The parser's own end is missing where no space follows the closing quote.
    const end = quote ? this.text.indexOf(quote, start) : Math.max(start, place.endOffset)
    return { nameRange: [place.startOffset, nameEnd], valueRange: [start, end] }
  }

  private matchAt(sticky: RegExp, at: number): RegExpExecArray {
    sticky.lastIndex = at
    return sticky.exec(this.text)!
  }

  private nameBefore(end: number): Range {
    let start = end - 1
    while (!/[\s"'/<]/.test(this.text[start - 1])) start--
    return [start, end]
  }
}
