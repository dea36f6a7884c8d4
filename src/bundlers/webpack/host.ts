// The little that is used of webpack 4, webpack 5 and Rspack, so that our types need none of them.
import type { SourceMap } from '../../binding/types'
import type { TemplateLoaderOptions } from './options'

export const NAME = 'vue-template-wasm'

export interface LoaderEntry {
  loader?: string
  options?: unknown
  ident?: string
}

export interface Rule extends LoaderEntry {
  enforce?: string
  test?: unknown
  include?: unknown
  resource?: unknown
  resourceQuery?: unknown
  exclude?: unknown
  issuer?: unknown
  use?: unknown
  rules?: Rule[]
  oneOf?: Rule[]
}

interface Hook<Argument = unknown> {
  tap(name: string, callback: (argument: Argument) => void): void
}

interface FileSystem {
  readFileSync(path: string): Uint8Array
}

type Cache = boolean | { type?: string; version?: string }

export interface Compiler {
  context: string
  options: { module: { rules: Rule[] }; cache?: Cache; experiments?: { cache?: Cache } }
  inputFileSystem: FileSystem
  hooks: {
    afterPlugins: Hook
    beforeRun: Hook
    watchRun: Hook
    thisCompilation: Hook<{ warnings: Error[] }>
    normalModuleFactory: Hook<{ hooks: { beforeResolve: Hook<{ request: string }> } }>
  }
}

export interface LoaderContext<Options = TemplateLoaderOptions> {
  query: Options
  loaders: { path: string }[]
  loaderIndex: number
  fs: FileSystem
  resourcePath: string
  resourceQuery: string
  rootContext: string
  target?: string
  minimize?: boolean
  sourceMap?: boolean
  emitError(error: Error): void
  emitWarning(warning: Error): void
  callback(error: null, code: string, map?: SourceMap): void
}

/** A file's text as the bundler sees it. A module that a plugin makes up may have none. */
export function readThrough(fs: FileSystem, path: string): string | undefined {
  try {
    return new TextDecoder().decode(fs.readFileSync(path))
  } catch {
    return undefined
  }
}
