// `vtw check --pages`.
import { withoutComments } from '../sfc/file-kind'
import { PLATFORM_OPTIONS } from '../binding/platform-predicates'
import type { Diagnostic } from '../binding/types'
import { locateFindings } from '../sfc/findings'
import { Origin, type SourceFile } from '../sfc/origin'
import { type Settings, UsageError } from './arguments'
import { compilerFor } from './commands'
import type { PageReader, PageTemplate } from './page'
import type { Extracted } from './template'

// A server's template language may put anything before these.
const hasPageTag = (text: string): boolean =>
  /<(?:!doctype|html|head|body)[\s>]/i.test(withoutComments(text))

function inFile({ markup }: PageTemplate, found: Diagnostic): Diagnostic {
  const { start, end } = found.exact ?? found
  const range = start === undefined ? markup.range : markup.toFile(start, end ?? start)
  return { ...found, exact: { start: range[0], end: range[1] } }
}

// An x-template inside the root is also text of the root, so it can be reported twice.
function inOrder(findings: Diagnostic[]): Diagnostic[] {
  const distinct = new Map(findings.map((found) => [`${found.exact!.start} ${found.msg}`, found]))
  return [...distinct.values()].sort((a, b) => a.exact!.start - b.exact!.start)
}

export class PageChecker {
  private hasSeenPage = false
  private hasSeenRoot = false

  private constructor(private readonly read: PageReader) {}

  static async load(root: string): Promise<PageChecker> {
    const { pageReader } = await import('./page')
    try {
      return new PageChecker(pageReader(root, PLATFORM_OPTIONS.isReservedTag!))
    } catch (error) {
      throw new UsageError(`--root ${root} is not a selector: ${(error as Error).message}`)
    }
  }

  /** Whether there were pages, and the selector matched in none. */
  get missedRoot(): boolean {
    return this.hasSeenPage && !this.hasSeenRoot
  }

  /** Undefined for a file that is neither a page nor a part of one. */
  check(file: SourceFile, settings: Settings): Extracted | undefined {
    const isPartial = !hasPageTag(file.text)
    const templates = this.read(file.text, isPartial)
    if (!templates.length && isPartial) return
    this.hasSeenPage = true
    this.hasSeenRoot ||= templates.some(({ isRoot }) => isRoot)
    if (!templates.length)
      return { skipped: `it has no x-template, no <template id> and no ${settings.root}` }
    // Nothing leaves types out of a template that is compiled in its page.
    const options = { ...settings.compilerOptions, isTS: false }
    const errors: Diagnostic[] = []
    const tips: Diagnostic[] = []
    for (const template of templates) {
      const result = compilerFor(settings)(template.markup.html, options)
      for (const error of result.errors) errors.push(inFile(template, error))
      for (const tip of result.tips) tips.push(inFile(template, tip))
      for (const { code, msg, range } of template.changes)
        tips.push({ code, msg, exact: { start: range[0], end: range[1] } })
    }
    const found = { errors: inOrder(errors), tips: inOrder(tips) }
    return { findings: locateFindings(new Origin(file, file.text), found) }
  }
}
