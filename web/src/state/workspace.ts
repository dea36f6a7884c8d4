// What the user works on. Drafts and links store this.
import type { CompilerOptions } from 'vue-template-wasm'

export const TARGETS = ['client', 'strict', 'ssr'] as const
export const WHITESPACE_MODES = ['preserve', 'condense', 'remove'] as const

export interface Options {
  whitespace: (typeof WHITESPACE_MODES)[number]
  comments: boolean
  optimize: boolean
  shouldDecodeNewlines: boolean
  shouldDecodeNewlinesForHref: boolean
  functional: boolean
  memo: boolean
  isTS: boolean
  openDelimiter: string
  closeDelimiter: string
  scopeId: string
}

export interface Workspace {
  /** A template, or a whole .vue file. */
  template: string
  /** Of the file that the template was opened from, or empty. */
  fileName: string
  /** The preview's data as typed, so not always valid JSON. */
  data: string
  options: Options
  target: (typeof TARGETS)[number]
  formatted: boolean
}

export const DEFAULT_OPTIONS: Readonly<Options> = {
  whitespace: 'preserve',
  comments: false,
  optimize: true,
  shouldDecodeNewlines: false,
  shouldDecodeNewlinesForHref: false,
  functional: false,
  memo: false,
  isTS: false,
  openDelimiter: '{{',
  closeDelimiter: '}}',
  scopeId: '',
}

/** Stands for the id that a bundler gives a component with scoped styles. */
export const EXAMPLE_SCOPE_ID = 'data-v-1a2b'

export const EMPTY_WORKSPACE: Readonly<Workspace> = {
  template: '',
  fileName: '',
  data: '{}',
  options: DEFAULT_OPTIONS,
  target: 'client',
  formatted: true,
}

export const copyOf = (workspace: Workspace): Workspace => ({
  ...EMPTY_WORKSPACE,
  ...workspace,
  options: { ...DEFAULT_OPTIONS, ...workspace.options },
})

export const isSameOptions = (a: Options, b: Options): boolean =>
  (Object.keys(DEFAULT_OPTIONS) as (keyof Options)[]).every((name) => a[name] === b[name])

/** Whether they differ in no more than how the code is shown. */
export const isSameWork = (a: Workspace, b: Workspace): boolean =>
  a.template === b.template &&
  a.fileName === b.fileName &&
  a.data === b.data &&
  isSameOptions(a.options, b.options)

/** The options that every target takes. A TypeScript file turns `isTS` on by itself. */
export function compilerOptions(options: Options, isTSFile: boolean): CompilerOptions {
  const { whitespace, comments, optimize, scopeId, memo } = options
  const delimiters = [options.openDelimiter || '{{', options.closeDelimiter || '}}']
  return {
    ...(whitespace === 'remove' ? { preserveWhitespace: false } : { whitespace }),
    ...(delimiters.join(' ') !== '{{ }}' && { delimiters }),
    ...(scopeId && { scopeId }),
    comments,
    optimize,
    memo,
    isTS: options.isTS || isTSFile,
    shouldDecodeNewlines: options.shouldDecodeNewlines,
    shouldDecodeNewlinesForHref: options.shouldDecodeNewlinesForHref,
  }
}

/** Text as the editor holds it, so that the compiler's offsets are the editor's. */
export const cleanText = (text: string): string =>
  text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
