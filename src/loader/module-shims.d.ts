// tools/private-shims.mjs makes this of es-module-shims.
declare module 'private-es-module-shims' {
  export interface Hooks {
    resolve(id: string, parent: string, byImportMap: (id: string, parent: string) => string): string
    source(key: string): Promise<{ url: string; source: string; type: 'js' }>
    meta(meta: { url: string; resolve(id: string): string }): void
    onerror(): void
  }

  /** As es-module-lexer gives them. */
  export type Lexed = [
    /** The specifier, and the start and the end of the statement. */
    imports: { n: string; ss: number; se: number }[],
    /** The start and the end of the name, and the variable that it stands for, if any. */
    exports: { s: number; e: number; ln?: string }[],
  ]

  /** What the library keeps of a module, under its own short names. */
  export interface Entry {
    /** The URL that `source` gave. */
    r: string
    /** The URL of the blob that the browser runs. */
    b?: string
    a: Lexed
  }

  export interface ImportShim {
    (key: string): Promise<unknown>
    /** Reads a module, but neither links nor runs it. */
    source(key: string): Promise<unknown>
    resolve(id: string, parent: string): string
    addImportMap(map: object): void
    _r: Record<string, Entry>
  }

  /** Starts a copy of the library, for which `global` is the window. */
  export default function start(
    global: { esmsInitOptions: Hooks; reportError(): void; importShim?: ImportShim },
    location: URL,
  ): void
}
