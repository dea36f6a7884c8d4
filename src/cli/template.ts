// From an input to the HTML template in it.
import { dirname, join } from 'node:path'
import { isVueFile } from '../sfc/file-kind'
import { type Finding, locateFindings } from '../sfc/findings'
import { Origin, type SourceFile } from '../sfc/origin'
import { withOurReading } from '../sfc/our-reading'
import { loadPeer } from '../sfc/peer'
import { preprocess } from '../sfc/preprocess'
import { hasTypedScript } from '../sfc/script-language'
import { compile, parseComponent } from '../api'
import type { Bindings, SFCBlock } from '../binding/types'
import { isSpecial, readText } from './files'

export interface Template {
  origin: Origin
  isFunctional: boolean
  /** Whether its component's script is TypeScript. */
  isTS: boolean
  /** What `<script setup>` declares. Finding that out loads the peer. */
  bindings(): Bindings | undefined
}

export type Extracted = { template: Template } | { findings: Finding[] } | { skipped: string }

export const isComponent = ({ name, text }: SourceFile): boolean =>
  isVueFile({ compile, parseComponent }, name, text)

function scriptSetupBindings({ name, text }: SourceFile): Bindings | undefined {
  const { parse, compileScript } = withOurReading(loadPeer('<script setup>', name))
  const descriptor = parse({ source: text, filename: name, sourceMap: false })
  return compileScript(descriptor, { id: name, sourceMap: false }).bindings
}

function toHtml(source: string, { lang }: SFCBlock, filename: string): string {
  if (!lang || lang === 'html') return source
  // Without a doctype, pug writes `v-else` as `v-else="v-else"`.
  const preprocessOptions = { doctype: 'html' }
  const html = preprocess({ source, filename, preprocessLang: lang, preprocessOptions })
  if (html === undefined) throw new Error(`There is no preprocessor for lang="${lang}".`)
  return html
}

// `join` alone would make standard input of `./-`.
const resolveSrc = (component: string, src: string): string =>
  join(dirname(component), src).replace(/^-$/, './-')

async function fromComponent(component: SourceFile): Promise<Extracted> {
  const parsed = parseComponent(component.text, { outputSourceRange: true })
  const { template: block, scriptSetup, errors } = parsed
  // With a whole template at hand, compiling it gives the better errors.
  const isWhole = block && (block.src || /^<\/template/i.test(component.text.slice(block.end)))
  if (!isWhole && errors.length)
    return { findings: locateFindings(new Origin(component, component.text), { errors, tips: [] }) }
  if (!block) return { skipped: 'it has no <template>' }
  const name = block.src && resolveSrc(component.name, block.src)
  if (name && isSpecial(name)) throw new Error(`Its src, ${name}, is not a regular file.`)
  const file = name ? { name, text: await readText(name) } : component
  const html = toHtml(name ? file.text : block.content, block, file.name)
  return {
    template: {
      origin: new Origin(file, html),
      isFunctional: Boolean(block.attrs.functional),
      isTS: hasTypedScript(parsed),
      bindings: () => (scriptSetup ? scriptSetupBindings(component) : undefined),
    },
  }
}

export async function extractTemplate(file: SourceFile): Promise<Extracted> {
  if (isComponent(file)) return fromComponent(file)
  const origin = new Origin(file, file.text)
  return { template: { origin, isFunctional: false, isTS: false, bindings: () => undefined } }
}
