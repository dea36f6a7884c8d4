// The public types of compiling. Those of the tree are in ast-types.ts.
import type { ASTDirective, ASTElement } from './ast-types'

/** Offsets into the template, in UTF-16 units. */
export interface SourceRange {
  start: number
  end: number
}

/** An error or a tip, as `outputSourceRange` gives it. */
export interface Diagnostic {
  msg: string
  /** Stable, and listed in docs/diagnostics.md. A hook's own warnings have `custom`. */
  code: string
  /** The range that `vue-template-compiler` reports: sometimes a little off, or missing. */
  start?: number
  end?: number
  /** The text at fault. Missing only where a finding is about the whole input. */
  exact?: SourceRange
}

export type Warn = (message: string, range?: Partial<SourceRange>, isTip?: boolean) => void

/** The options as a hook sees them: with the platform's predicates and a working `warn`. */
export type HookOptions = CompilerOptions & { warn: Warn }

export interface ModuleOptions {
  preTransformNode?: (element: ASTElement, options: HookOptions) => ASTElement | undefined | void
  transformNode?: (element: ASTElement, options: HookOptions) => ASTElement | undefined | void
  postTransformNode?: (element: ASTElement, options: HookOptions) => void
  genData?: (element: ASTElement) => string
  transformCode?: (element: ASTElement, code: string) => string
  /** Ignored, as by `vue-template-compiler`. Use the `staticKeys` option. */
  staticKeys?: string[]
}

/** Returns whether the directive is also needed at run time. */
export type DirectiveFunction = (
  element: ASTElement,
  directive: ASTDirective,
  warn: Warn,
) => unknown

/** What `compileScript` found in the component's script. */
export type Bindings = Record<string, string | boolean | undefined>

export interface CompilerOptions {
  /** The release of Vue that will run the code, such as '2.6.10'. By default, the installed one. */
  vueVersion?: string
  whitespace?: 'preserve' | 'condense'
  preserveWhitespace?: boolean
  delimiters?: readonly [string, string] | readonly string[]
  comments?: boolean
  outputSourceRange?: boolean
  optimize?: boolean
  shouldDecodeNewlines?: boolean
  shouldDecodeNewlinesForHref?: boolean
  expectHTML?: boolean
  /** Comma-separated node keys that do not stop an element being static. */
  staticKeys?: string
  /** Added to each element that `ssrCompile` turns into a string. */
  scopeId?: string | null
  bindings?: Bindings
  /** Makes each render reuse the vnodes whose inputs did not change. Server code ignores it. */
  memo?: boolean
  /** Reads the code in the template as TypeScript, and leaves its types out. */
  isTS?: boolean
  /** Returns function bodies that run in strict mode. */
  stripWith?: boolean
  /** With `stripWith`: the bodies are for `function (_c, _vm)`, as in a functional component. */
  functional?: boolean
  /** Adds `map` and `staticMaps` to the result. */
  sourceMap?: boolean
  /** The name of the template in source maps. */
  filename?: string
  modules?: ModuleOptions[]
  directives?: Record<string, DirectiveFunction>
  /** Receives the findings of `compileToFunctions`, `parse` and `generate`. */
  warn?: Warn
  isReservedTag?: (tag: string) => unknown
  isUnaryTag?: (tag: string) => unknown
  isPreTag?: (tag: string) => unknown
  canBeLeftOpenTag?: (tag: string) => unknown
  mustUseProp?: (tag: string, type: string | undefined, name: string) => unknown
  getTagNamespace?: (tag: string) => string | undefined
}

export interface CompilerOptionsWithSourceRange extends CompilerOptions {
  outputSourceRange: true
}

export interface SourceMap {
  version: 3
  sources: string[]
  sourcesContent: string[]
  names: string[]
  mappings: string
}

export interface GeneratedCode {
  render: string
  staticRenderFns: string[]
}

export interface CompiledResult<Finding = string> extends GeneratedCode {
  ast: ASTElement | undefined
  errors: Finding[]
  tips: Finding[]
  /** Under `sourceMap`: the map of `render`, and one for each of `staticRenderFns`. */
  map?: SourceMap
  staticMaps?: SourceMap[]
}

// Not Vue's VNode, so that these types need no `vue` and still fit a component's options.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type RenderFunction = () => any

export interface CompiledResultFunctions {
  render: RenderFunction
  staticRenderFns: RenderFunction[]
}

export interface SFCParserOptions {
  pad?: boolean | 'line' | 'space'
  deindent?: boolean
  outputSourceRange?: boolean
}

export interface SFCBlock {
  type: string
  content: string
  attrs: Record<string, string | true>
  start: number
  end: number
  lang?: string
  src?: string
  scoped?: boolean
  module?: string | boolean
  setup?: string | boolean
}

export interface SFCDescriptor {
  source: string
  filename: string
  template: SFCBlock | null
  script: SFCBlock | null
  scriptSetup: SFCBlock | null
  styles: SFCBlock[]
  customBlocks: SFCBlock[]
  cssVars: string[]
  errors: (string | Diagnostic)[]
  shouldForceReload: null
}

/** Where the wasm comes from: its URL, its bytes, or the compiled module. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module
