// What the preview runs: the template's code, and the blocks of a .vue file that the loader can take.
import { parse, type Program as Module } from 'acorn'
import type { Inspection, SFCBlock, SFCDescriptor } from 'vue-template-wasm'
import type { Program } from '../preview/messages'
import { guardLoops, guardRenderCode } from './guard-loops'
import { column } from './packed'
import { rangesOf, type Ranges } from './ranges'

/** Why a block does not run. */
export interface Omission {
  block: 'script' | 'style'
  cause: 'setup' | 'lang' | 'src' | 'import' | 'syntax' | 'module'
  subject: string
}

export interface Runnable {
  program: Program
  omissions: Omission[]
  /** Where the program's files start in the editor's text. */
  starts: { script: number; styles: number }
  /** Stretches of the template's functions, before loops were guarded, and where their source starts. */
  spans: Ranges & { body: Int32Array; source: Int32Array; isExpression: Int32Array }
}

/** A block that needs another file or another compiler. */
export function omissionOf({ type, src, lang, module }: SFCBlock): Omission | undefined {
  const block = type as Omission['block']
  if (src) return { block, cause: 'src', subject: src }
  if (lang && lang !== 'js' && lang !== 'css') return { block, cause: 'lang', subject: lang }
  if (module) return { block, cause: 'module', subject: '' }
}

/** The script as a file for the loader, or why it cannot run. */
function scriptFile({ script, scriptSetup }: Partial<SFCDescriptor>): string | Omission {
  if (scriptSetup) return { block: 'script', cause: 'setup', subject: '' }
  if (!script) return ''
  const { content } = script
  const omission = omissionOf(script)
  if (omission) return omission
  let tree: Module
  try {
    tree = parse(content, { ecmaVersion: 'latest', sourceType: 'module' })
  } catch (error) {
    const isJsxOrDecorator = /^[<@][A-Za-z]/.test(content.slice((error as { pos: number }).pos))
    // Of any other mistake, the loader has the browser's account.
    return isJsxOrDecorator
      ? { block: 'script', cause: 'syntax', subject: '' }
      : `<script>${content}</script>`
  }
  const imported = tree.body.map((statement) =>
    'source' in statement ? statement.source?.value : null,
  )
  const other = imported.find((name) => name && name !== 'vue')
  return other
    ? { block: 'script', cause: 'import', subject: String(other) }
    : `<script>${guardLoops(content, tree)}</script>`
}

/** The blocks, as many lines apart as they are in the text. */
function stylesFile(text: string, styles: SFCBlock[]): string {
  const files = styles.map(({ start, content, scoped }, index) => {
    const before = styles[index - 1]
    const gap = before ? text.slice(before.start + before.content.length, start) : ''
    return `${gap.replace(/[^\n]/g, '')}<style${scoped ? ' scoped' : ''}>${content}</style>`
  })
  return files.join('')
}

export function runnableOf(
  text: string,
  { render, staticRenderFns, spans }: Inspection,
  functional: boolean,
  blocks: Partial<SFCDescriptor> = {},
): Runnable {
  const script = scriptFile(blocks)
  const { styles: allStyles = [] } = blocks
  const styles = allStyles.filter((block) => !omissionOf(block))
  return {
    program: {
      template: {
        render: guardRenderCode(render),
        staticRenderFns: staticRenderFns.map(guardRenderCode),
        functional,
      },
      script: typeof script === 'string' ? script : '',
      styles: stylesFile(text, styles),
    },
    omissions: [script, ...allStyles.map(omissionOf)].filter((it) => typeof it === 'object'),
    starts: { script: blocks.script?.start ?? 0, styles: styles.at(0)?.start ?? 0 },
    spans: {
      ...rangesOf(spans),
      body: column(spans, ({ staticIndex }) => (staticIndex ?? -1) + 1),
      source: column(spans, ({ source }) => source.start),
      isExpression: column(spans, ({ type }) => type === 'expression'),
    },
  }
}
