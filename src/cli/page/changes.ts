// What the browser's parser changes in a template before Vue sees it. docs/diagnostics.md lists the codes.
import {
  type Attribute,
  childrenOf,
  type Element,
  isElement,
  isTableFrame,
  type Page,
  type Range,
  shadowTemplateOf,
  type Tag,
} from './parser'

export interface Change {
  code: string
  msg: string
  range: Range
}

/** Whether Vue takes a tag for a plain element. */
export type IsReserved = (tag: string) => unknown

const OPTIONAL_END_TAG =
  /^(?:body|caption|colgroup|dd|dt|head|html|li|optgroup|option|p|rb|rp|rt|rtc|tbody|td|tfoot|th|thead|tr)$/
const TABLE_PART = /^(?:caption|col|colgroup|tbody|td|tfoot|th|thead|tr)$/
const SELECT_PART = /^(?:select|optgroup|option)$/
const TABLE_CHILD: Record<string, string> = { tr: 'td', colgroup: 'col' }

const hyphenate = (name: string): string => name.replace(/\B[A-Z]/g, '-$&').toLowerCase()
const isShouted = (name: string): boolean => !/[a-z]/.test(name)
const nameRangeOf = ({ range: [start], name }: Tag): Range => [start, start + 1 + name.length]

class ChangeFinder {
  readonly changes: Change[] = []

  constructor(
    private readonly page: Page,
    private readonly isReserved: IsReserved,
  ) {}

  visit(element: Element, isInPre: boolean): void {
    isInPre ||= 'v-pre' in element.attribs
    for (const tag of this.page.tagsIn.get(element) ?? []) this.checkTag(tag, isInPre)
    for (const range of this.page.textsInTable.get(element) ?? []) {
      const msg = `The browser moves this text out of <${element.name}>. Put it in a cell.`
      this.add('page-moved-from-table', range, msg)
    }
    const shadow = shadowTemplateOf(element)
    if (shadow) {
      const msg = `The browser makes this the shadow root of <${element.name}>, so Vue does not see it, and drops it on mounting. Attach it in a directive, or move it out of the template.`
      this.add('page-shadow-root', nameRangeOf(this.page.tagOf(shadow)!), msg)
    }
    for (const child of childrenOf(element).filter(isElement))
      if (child !== shadow) this.visit(child, isInPre)
  }

  checkTag(tag: Tag, isInPre: boolean): void {
    const { element, name } = tag
    if (!element) return this.explainDropped(tag)
    if (!isInPre && !('v-pre' in element.attribs)) {
      this.checkTagName(tag, element)
      for (const attribute of tag.attributes) this.checkAttributeName(attribute, element)
    }
    for (const range of tag.repeats) {
      const msg = `${this.page.text.slice(...range)} is given twice, and the browser keeps only the first. Remove one.`
      this.add('page-duplicate-attribute', range, msg)
    }
    if (
      isTableFrame(tag.writtenIn) &&
      !isTableFrame(element.parent) &&
      !TABLE_PART.test(element.name)
    ) {
      const msg = `The browser moves <${name}> out of <${tag.writtenIn!.name}>. ${this.remedyInTable(tag)}`
      this.add('page-moved-from-table', nameRangeOf(tag), msg)
    }
    if (tag.hasIgnoredSlash) {
      const msg = `The browser ignores the / of <${name} />, so what follows becomes its content. Add </${name}> instead.`
      this.add('page-self-closed', nameRangeOf(tag), msg)
    } else if (tag.endedBy) {
      const msg = `The browser ends <${name}> at <${tag.endedBy.name}>, which it cannot hold, so the rest of its content is outside it. Use an element that can, such as <div> or <template>.`
      this.add('page-ended-early', nameRangeOf(tag), msg)
    } else if (
      !tag.isComplete &&
      !element.sourceCodeLocation?.endTag &&
      !OPTIONAL_END_TAG.test(element.name)
    ) {
      const msg = `The browser finds no end tag for <${name}>, and ends it where it sees fit. Add </${name}>, or fix the nesting.`
      this.add('page-missing-end-tag', nameRangeOf(tag), msg)
    }
  }

  private add(code: string, range: Range, msg: string): void {
    this.changes.push({ code, range, msg })
  }

  private isComponent(name: string): boolean {
    return !this.isReserved(name) && name !== 'slot' && name !== 'component'
  }

  private remedyInTable({ name, writtenIn }: Tag): string {
    if (!this.isComponent(name.toLowerCase())) return 'Put it in a cell, or use an x-template.'
    const parent = writtenIn!.name
    const child = Object.hasOwn(TABLE_CHILD, parent) ? TABLE_CHILD[parent] : 'tr'
    return `Write <${child} is="${name}">.`
  }

  private explainDropped(tag: Tag): void {
    const { name, writtenIn } = tag
    const lower = name.toLowerCase()
    if (writtenIn && SELECT_PART.test(writtenIn.name)) {
      const remedy =
        this.isComponent(lower) && writtenIn.name !== 'option'
          ? `Write <option is="${name}">.`
          : 'Use an x-template.'
      const msg = `Older browsers drop <${name}> inside a <select>. ${remedy}`
      return this.add('page-dropped-from-select', nameRangeOf(tag), msg)
    }
    const place = TABLE_PART.test(lower) ? 'outside a <table>' : 'here'
    const msg = `The browser drops the tag <${name}> ${place}, with its attributes. Move it, or use an x-template.`
    this.add('page-dropped-tag', nameRangeOf(tag), msg)
  }

  // Vue finds `Row` from <row> and `MyRow` from <my-row>, so a word's first letter is no loss.
  private checkTagName(tag: Tag, { name }: Element): void {
    const written = tag.name
    if (written === name || isShouted(written)) return
    const reading = `The browser reads <${written}> as <${name}>`
    if (this.isReserved(name.toLowerCase())) {
      const msg = `${reading}, a plain element. If it is a component, give it another name.`
      this.add('page-name-case', nameRangeOf(tag), msg)
    } else if (hyphenate(written) !== name) {
      this.add('page-name-case', nameRangeOf(tag), `${reading}. Write <${hyphenate(written)}>.`)
    }
  }

  private checkAttributeName({ name, nameRange }: Attribute, element: Element): void {
    const written = this.page.text.slice(...nameRange)
    if (written === name || isShouted(written)) return
    const remedy = this.remedyForName(written, element)
    if (remedy)
      this.add('page-name-case', nameRange, `The browser reads ${written} as ${name}. ${remedy}`)
  }

  /** Undefined where case is no matter: in an attribute of an HTML element. */
  private remedyForName(written: string, element: Element): string | undefined {
    const kebab = hyphenate(written)
    if (/\[.*[A-Z].*\]/.test(written)) return 'Use a lower-case name inside the brackets.'
    if (/^(?:@|v-on:)[^.]*[A-Z]/.test(written))
      return `Write ${kebab}, and emit the event by that name.`
    if (/^(?:#|v-slot:)/.test(written)) return `Write ${kebab}, and give the slot that name.`
    const isBound = /^(?::|v-bind:)/.test(written)
    if (!isBound && /^(?:@|v-|\.)/.test(written)) return `Write ${kebab}.`
    if (/\.(?:prop|camel)\b/.test(written)) return `Write ${kebab.replace('-h-t-m-l', '-html')}.`
    const { name, attribs, namespace } = element
    const hasIs = ['is', ':is', 'v-bind:is'].some((key) => key in attribs)
    const isForeign = !namespace?.endsWith('xhtml')
    // Vue's list lacks most of SVG's elements, but a component's name has a hyphen there.
    const takesProps = isForeign ? name.includes('-') : !this.isReserved(name)
    if (hasIs || takesProps) return `Write ${kebab}.`
    if (isForeign && isBound) return `Write ${kebab}.camel.`
  }
}

/** In all that `element` holds, and with `isOuter` in its own tag too. */
export function findChanges(
  page: Page,
  element: Element,
  isOuter: boolean,
  isReserved: IsReserved,
): Change[] {
  const finder = new ChangeFinder(page, isReserved)
  const tag = page.tagOf(element)
  if (isOuter && tag) finder.checkTag(tag, false)
  finder.visit(element, false)
  return finder.changes
}
