// es-module-shims links modules and has the browser run them. This gives it their code, and lets that
// code reach values of ours.
import start, { type Hooks, type ImportShim, type Lexed } from 'private-es-module-shims'
import { policyError } from '../binding/engine/policy'
import { interceptErrors } from '../runtime/intercept'
import { newKey } from './graph'
import { failure } from './source'

export interface ModuleCode {
  /** What stack traces and `import.meta.url` show, and what its imports are relative to. */
  url: string
  code: string
}

export interface Host {
  /** The key for a static import in the module at `parent`. */
  link(id: string, parent: string): string
  importDynamically(id: string, parent: string): Promise<unknown>
}

// The one global: the way from generated code to its own loader.
const BRIDGES = 'vue-template-wasm.loaders'
const bridges: unknown[] = ((globalThis as Record<symbol, unknown[]>)[Symbol.for(BRIDGES)] ??= [])

export class ModuleSystem {
  private readonly shim: ImportShim
  private readonly makers = new Map<string, () => ModuleCode | Promise<ModuleCode>>()
  private readonly values: unknown[] = []
  private readonly bridgeKey = newKey()
  private readonly importMaps = new WeakSet<Element>()
  private isOnlyResolving = false

  constructor(host: Host) {
    const hooks: Hooks = {
      resolve: (id, parent, byImportMap) =>
        this.isOnlyResolving
          ? byImportMap(id, parent)
          : this.makers.has(id)
            ? id
            : host.link(id, parent),
      source: (key) => this.sourceOf(key),
      meta: (meta) => void (meta.resolve = (id) => this.resolve(id, meta.url) ?? unresolved(id)),
      // Of code that its lexer cannot read, the browser has more to say.
      onerror() {},
    }
    const global: Parameters<typeof start>[0] = { esmsInitOptions: hooks, reportError() {} }
    start(global, new URL(document.baseURI))
    this.shim = global.importShim!
    // The library turns `import(id, options)` into `importShim(id, options, parent)`.
    const importShim = (id: unknown, ...rest: string[]): Promise<unknown> =>
      host.importDynamically(String(id), rest[rest.length - 1])
    const index =
      bridges.push(Object.assign(importShim, { _r: this.shim._r, values: this.values })) - 1
    const code = `export const importShim=globalThis[Symbol.for("${BRIDGES}")][${index}]`
    this.define(this.bridgeKey, () => ({ url: this.bridgeKey, code }))
  }

  /** `make` is called when the module is first needed. */
  define(key: string, make: () => ModuleCode | Promise<ModuleCode>): void {
    if (!this.makers.has(key)) this.makers.set(key, make)
  }

  /** An expression by which a module's code gets the value. */
  codeFor(value: unknown): string {
    return `importShim.values[${this.values.push(value) - 1}]`
  }

  /** By the page's import maps. Undefined for a bare name that they lack. */
  resolve(id: string, parent: string): string | undefined {
    this.isOnlyResolving = true
    try {
      return new URL(this.shim.resolve(id, parent)).href
    } catch {
      return undefined
    } finally {
      this.isOnlyResolving = false
    }
  }

  readImportMaps(): void {
    for (const script of document.querySelectorAll('script[type=importmap]')) {
      if (this.importMaps.has(script)) continue
      this.importMaps.add(script)
      this.shim.addImportMap(JSON.parse(script.textContent!))
    }
  }

  /** The imports and exports of some code, which is not run. */
  async lex(code: string): Promise<Lexed> {
    const key = newKey()
    this.define(key, () => ({ url: key, code }))
    await this.shim.source(key)
    const lexed = this.shim._r[key].a
    delete this.shim._r[key]
    this.makers.delete(key)
    return lexed
  }

  async run(key: string): Promise<unknown> {
    try {
      return await this.shim(key)
    } catch (error) {
      if (error instanceof SyntaxError) throw this.placed(error)
      // Browsers have their own words for a blob that could not be fetched.
      const isRefused = error instanceof TypeError && /import.* blob:/.test(error.message)
      throw isRefused ? policyError('Add blob: to script-src.', error) : error
    }
  }

  private async sourceOf(key: string): ReturnType<Hooks['source']> {
    const { url, code } = await this.makers.get(key)!()
    // At the end, so that no line or column moves.
    const bridge = key === this.bridgeKey ? '' : `\n;import{importShim}from"${this.bridgeKey}"`
    return { url, source: code + bridge, type: 'js' }
  }

  /** A browser tells the place of a syntax error only when it reports it, and knows only the blobs. */
  private placed(error: SyntaxError): Error {
    const urls = new Map(Object.values(this.shim._r).map(({ b, r }) => [b, r]))
    const withUrls = (text: string): string =>
      text.replace(/blob:[^\s'"]*\w/g, (blob) => urls.get(blob) ?? blob)
    let placed: Error = error
    interceptErrors(
      () => reportError(error),
      ({ filename, lineno }) =>
        (placed = failure(
          { file: withUrls(filename), line: lineno },
          withUrls(String(error)),
          error,
        )),
    )
    return placed
  }
}

function unresolved(id: string): never {
  throw new TypeError(`No import map has "${id}".`)
}
