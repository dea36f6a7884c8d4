// What the wasm exports; see src/compiler/wasm. Every number is an address unless its name says otherwise.

/** In every build. */
export interface CoreExports {
  memory: WebAssembly.Memory
  __stack_pointer: WebAssembly.Global
  begin(outer: number): number
  allocate(ctx: number, size: number): number
  abandon(ctx: number, code: number): never
  compile(ctx: number): number
}

export interface Exports extends CoreExports {
  widen(chars: number, length: number): void
  encode(chars: number, length: number, to: number): number
  compileToProgram(ctx: number): number
  compileTemplate(ctx: number, assetOptions: number): number
  compileBlock(ctx: number): number
  cssLinks(ctx: number): number
  scopeCss(ctx: number, id: number): number
  usedNames(ctx: number): number
  parse(ctx: number): number
  optimize(ctx: number, root: number): void
  generate(ctx: number, root: number): number
  explain(ctx: number, node: number, parent: number): number
  explainMemo(ctx: number, compiled: number): number
  parseComponent(ctx: number, deindent: number, padding: number): number
  allocateZeroed(ctx: number, size: number): number
  reindex(ctx: number, map: number): void
  refresh(ctx: number, node: number, lowBits: number, highBits: number): void
  spansOf(ctx: number, code: number): number
  tagGroups(ctx: number, tag: number): number
  tagNamespace(ctx: number, tag: number): number
  needsProp(ctx: number, tag: number, type: number, name: number): number
}
