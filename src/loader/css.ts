// A style sheet that works from a <style> element: its URLs are absolute, and its imports are inside it.
import { C, CssLinkAt, RangeAt } from '../../build/generated/layout'
import { readFindings } from '../binding/engine/findings'
import { withJob } from '../binding/engine/job'
import { intAt, mapList, refreshViews, wasm } from '../binding/engine/memory'
import { type Build, resolveUrl } from './build'
import { failure, placeIn, type Source, startOf } from './source'

interface Link {
  kind: number
  start: number
  end: number
  url: string
  conditions: string
}

const NAMES_NO_FILE = /^(?:#|\/\/|[a-z][\w+.-]*:|$)/i
const ESCAPE = /\\(?:([\da-f]{1,5})\s?|(.))/gi

const unescape = (text: string): string =>
  text.replace(ESCAPE, (_, code, char) => char ?? String.fromCodePoint(parseInt(code, 16)))

const linksIn = (source: Source): Link[] =>
  withJob(source.text, (job) => {
    const links = job.attempt(() => {
      const list = wasm.cssLinks(job.ctx)
      refreshViews()
      return mapList(list, (link) => ({
        kind: intAt(link),
        start: intAt(link + CssLinkAt.range),
        end: intAt(link + CssLinkAt.range + RangeAt.end),
        url: unescape(job.readString(link + CssLinkAt.url)),
        conditions: job.readString(link + CssLinkAt.conditions),
      }))
    })
    if (!links) throw failure(startOf(source), readFindings(job)[0].diagnostic.msg)
    return links
  })

/** How long the `supports(…)` is that the conditions start with, if any. */
function supportsLength(conditions: string): number {
  if (!/^supports\(/i.test(conditions)) return 0
  let depth = 0
  for (const { 0: sign, index } of conditions.matchAll(/"[^"]*"|'[^']*'|[()]/g)) {
    if (sign === '(') depth++
    if (sign === ')' && --depth === 0) return index + 1
  }
  return conditions.length
}

/** The rules of an import inside at-rules for its `layer(…) supports(…) media`, each optional. */
function underConditions(rules: string, conditions: string): string {
  const layer = /^layer(?:\(([^)]*)\)|(?![\w-]))\s*/i.exec(conditions)
  const rest = conditions.slice(layer?.[0].length)
  const supports = rest.slice(0, supportsLength(rest))
  const media = rest.slice(supports.length).trim()
  if (layer) rules = `@layer ${layer[1] ?? ''}{${rules}}`
  if (supports) rules = `@supports ${supports.slice('supports'.length)}{${rules}}`
  return media ? `@media ${media}{${rules}}` : rules
}

/** `kept` are the imports that are left to the browser, which takes them only at the top. */
interface Sheet {
  kept: string[]
  text: string
}

/** `importers` are the URLs of the sheets that are importing this one. */
async function inlined(
  build: Build,
  source: Source,
  links: Link[],
  importers: string[],
): Promise<Sheet> {
  const { text } = source
  async function replacement({ kind, start, end, url, conditions }: Link): Promise<Sheet> {
    const isFile = !NAMES_NO_FILE.test(url)
    const target = isFile ? resolveUrl(build, url, source.url) : url
    if (kind === C.CSS_LINK_URL)
      return { kept: [], text: isFile ? JSON.stringify(target) : text.slice(start, end) }
    if (!isFile) return { kept: [`@import ${JSON.stringify(target)} ${conditions};\n`], text: '' }
    if (importers.includes(target)) return { kept: [], text: '' }
    const file = await build.read(target, () => placeIn(source, start))
    const sheet = await inlined(build, file, linksIn(file), [...importers, target])
    return { ...sheet, text: underConditions(sheet.text, conditions) }
  }
  const changed = links.filter(({ kind }) => kind === C.CSS_LINK_URL || kind === C.CSS_LINK_IMPORT)
  const parts = await Promise.all(changed.map(replacement))
  const pieces = parts.map(
    (part, i) => text.slice(changed[i - 1]?.end ?? 0, changed[i].start) + part.text,
  )
  return {
    kept: parts.flatMap(({ kept }) => kept),
    text: pieces.join('') + text.slice(changed[changed.length - 1]?.end ?? 0),
  }
}

/** As in Vite, a block must be well formed, and a file need not. */
export async function linkedCss(build: Build, source: Source, isBlock: boolean): Promise<string> {
  const links = linksIn(source)
  for (const { kind, start } of isBlock ? links : []) {
    if (kind === C.CSS_LINK_BINDING)
      throw failure(
        placeIn(source, start),
        'The loader leaves out v-bind() in CSS. Bind a custom property with :style, and read it with var().',
      )
    if (kind === C.CSS_LINK_UNBALANCED)
      throw failure(
        placeIn(source, start),
        `This ${source.text[start] === '/' ? '/*' : source.text[start]} in the CSS lacks its other end.`,
      )
  }
  const { kept, text } = await inlined(build, source, links, [source.url])
  return kept.join('') + text
}
