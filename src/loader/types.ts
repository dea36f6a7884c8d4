// The public types of vue-template-wasm/loader.
import type { CompilerOptions } from '../binding/types'
import type { InstallOptions } from '../runtime/types'

export interface LanguageContext {
  /** Of the file that holds the source. */
  url: string
  /** Reads another file as the loader does, such as one that Sass imports. */
  readFile(url: string): Promise<string>
}

/** Turns a block or a file into HTML, JavaScript or CSS. */
export type Language = (source: string, context: LanguageContext) => string | Promise<string>

export interface LoaderOptions extends InstallOptions {
  /** What bare names stand for: a module's namespace, a library's global, or a promise of either. */
  modules?: Record<string, unknown>
  /** The text of the file at an absolute URL, or undefined to have it fetched. */
  getFile?(url: string): string | undefined | Promise<string | undefined>
  /** By the `lang` of a block, or the extension of a file. */
  languages?: Record<string, Language>
  /** For the templates of .vue files. As in Vite, `whitespace` is `'condense'` by default. */
  compilerOptions?: Pick<CompilerOptions, 'comments' | 'delimiters' | 'whitespace'>
}

export interface Load {
  /** Like `import()`, with URLs relative to the page. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- as `import()` of an unknown module
  <Module = any>(specifier: string): Promise<Module>
  /** The file has changed. The next `load` that needs it reads it, and runs it and its importers again. */
  forget(specifier: string): void
}

/** What `load` rejects with, unless a module's own code has thrown. */
export interface LoadError extends Error {
  /** The URL of the file at fault. */
  file: string
  /** From 1, if the fault has a place in the file. */
  line?: number
}

export type CreateLoader = (
  Vue: { readonly version: string },
  options?: LoaderOptions,
) => Promise<Load>
