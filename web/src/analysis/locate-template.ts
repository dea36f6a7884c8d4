// The editor holds either a template or a whole .vue file. They are told apart as `vtw` does it.
import { compile, parseComponent } from 'vue-template-wasm'
import type { Diagnostic, SFCBlock, SFCDescriptor, SourceRange } from 'vue-template-wasm'
import { isPage, isVueFile, withoutComments } from '../../../src/sfc/file-kind'
import { hasTypedScript } from '../../../src/sfc/script-language'
import { findingOf, type Finding, type InputProblem } from './findings'

export interface LocatedTemplate extends SourceRange {
  /** `none` has nothing to compile, and a finding that says why. */
  kind: 'template' | 'component' | 'functional' | 'none'
  /** The file's script is TypeScript, which makes its template so too. */
  isTS: boolean
  findings: Finding[]
  /** Those of a .vue file. */
  blocks?: SFCDescriptor
}

const PARSING = { deindent: false, outputSourceRange: true }
const DIRECTIVE = /^(v-|[:@#]|slot)/

const problem = (code: InputProblem, at?: SourceRange, subject = ''): Finding => ({
  ...(at ?? { start: 0, end: 0 }),
  severity: code === 'whole-page' || code === 'block-directive' ? 'tip' : 'error',
  code,
  subject,
})

const nothing = (...findings: Finding[]): LocatedTemplate => ({
  kind: 'none',
  start: 0,
  end: 0,
  isTS: false,
  findings,
})

const startTagOf = (text: string, { type, start }: SFCBlock): SourceRange => ({
  start: Math.max(0, text.lastIndexOf(`<${type}`, start - 1)),
  end: start,
})

const isXTemplate = ({ attrs }: SFCBlock): boolean => /template|html/i.test(`${attrs.type}`)

function explainAbsence(text: string, { script }: SFCDescriptor): Finding {
  return script && isXTemplate(script)
    ? problem('x-template', startTagOf(text, script))
    : problem('no-template')
}

function locateBlock(text: string): LocatedTemplate {
  const descriptor = parseComponent(text, PARSING)
  const { template: block, script, scriptSetup } = descriptor
  const errors = (descriptor.errors as Diagnostic[]).map((error) => findingOf('error', error, 0))
  if (!block) return nothing(...errors, explainAbsence(text, descriptor))

  const tag = startTagOf(text, block)
  const { start, lang, src, content, attrs } = block
  if (src) return nothing(...errors, problem('template-src', tag, src))
  if (lang && lang !== 'html') return nothing(...errors, problem('template-lang', tag, lang))

  // What is wrong inside the block, compiling it reports.
  const end = start + content.length
  const findings = errors.filter((error) => error.start < start || error.start >= end)
  const earlier = parseComponent(text.slice(0, tag.start), PARSING).template
  if (earlier) findings.push(problem('two-templates', startTagOf(text, earlier)))
  const directive = Object.keys(attrs).find((name) => DIRECTIVE.test(name))
  if (directive) findings.push(problem('block-directive', tag, directive))
  const isTS = hasTypedScript({ script, scriptSetup })
  return {
    kind: attrs.functional ? 'functional' : 'component',
    start,
    end,
    isTS,
    findings,
    blocks: descriptor,
  }
}

export function locateTemplate(text: string, fileName: string): LocatedTemplate {
  if (/<\0[a-z]\0/i.test(text)) return nothing(problem('utf-16'))
  if (isVueFile({ compile, parseComponent }, fileName, text)) return locateBlock(text)
  if (/^<script[^>]*template/i.test(withoutComments(text))) return nothing(problem('x-template'))
  const findings = isPage(text) ? [problem('whole-page')] : []
  return { kind: 'template', start: 0, end: text.length, isTS: false, findings }
}
