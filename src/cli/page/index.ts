// Finds the templates in an HTML page. A bundle of its own, loaded only for `--pages`.
import { compile } from 'css-select'
import { type Change, findChanges, type IsReserved } from './changes'
import { Markup } from './markup'
import { childrenOf, type Element, isElement, type Node, Page } from './parser'

export interface PageTemplate {
  /** What Vue gets from the browser. */
  markup: Markup
  changes: Change[]
  isRoot: boolean
}

export type PageReader = (text: string, isPartial?: boolean) => PageTemplate[]

const isScriptTemplate = ({ name, attribs }: Element): boolean =>
  name === 'script' &&
  /(?:^|\/)x-template$|^text\/(?:template|html)$/i.test(attribs.type?.trim() ?? '')

/** Throws if `root` is no selector. */
export function pageReader(root: string, isReserved: IsReserved): PageReader {
  const matchesRoot = compile<Node, Element>(root, { relativeSelector: false })

  return (text, isPartial = false) => {
    const page = new Page(text, isPartial)
    const templates: PageTemplate[] = []

    // Vue takes the outer HTML of the element that it mounts on, and the inner HTML of the others.
    function add(element: Element, isOuter: boolean): void {
      const nodes = isOuter ? [element] : childrenOf(element)
      templates.push({
        markup: new Markup(page, nodes, page.tagOf(element)?.range ?? [0, 0]),
        changes: findChanges(page, element, isOuter, isReserved),
        isRoot: matchesRoot(element),
      })
    }

    function search(nodes: Node[], isInTemplate: boolean): void {
      for (const element of nodes.filter(isElement)) {
        const isWrapper = element.name === 'template'
        const isTemplate =
          isScriptTemplate(element) ||
          (!isInTemplate && ((isWrapper && 'id' in element.attribs) || matchesRoot(element)))
        if (isTemplate) add(element, !isWrapper && element.name !== 'script')
        search(childrenOf(element), isInTemplate || isTemplate)
      }
    }

    search(page.document.children, false)
    return templates
  }
}
