// The public types of the tree: the shapes that `vue-template-compiler` gives.

export type SSROptimizability = 0 | 1 | 2 | 3 | 4

/** Present under `outputSourceRange`. Offsets count from the template's first non-space. */
interface Positioned {
  start?: number
  end?: number
}

export type ASTModifiers = Record<string, boolean>

export interface ASTAttr extends Positioned {
  name: string
  value: string
  dynamic?: boolean
}

export interface ASTIfCondition {
  exp: string | undefined
  block: ASTElement
}

export interface ASTElementHandler extends Positioned {
  value: string
  dynamic?: boolean
  modifiers?: ASTModifiers
}

export type ASTElementHandlers = Record<string, ASTElementHandler | ASTElementHandler[]>

export interface ASTDirective extends Positioned {
  name: string
  rawName: string
  value: string
  arg?: string | null
  isDynamicArg?: boolean
  modifiers?: ASTModifiers
}

interface ASTNodeBase extends Positioned {
  static?: boolean
  ssrOptimizability?: SSROptimizability
}

export interface ASTElement extends ASTNodeBase {
  type: 1
  tag: string
  attrsList: ASTAttr[]
  attrsMap: Record<string, string>
  rawAttrsMap?: Record<string, ASTAttr>
  parent?: ASTElement
  children: ASTNode[]
  ns?: string
  text?: string
  plain?: boolean
  pre?: boolean
  forbidden?: boolean
  processed?: boolean
  hasBindings?: boolean

  attrs?: ASTAttr[]
  dynamicAttrs?: ASTAttr[]
  props?: ASTAttr[]
  events?: ASTElementHandlers
  nativeEvents?: ASTElementHandlers
  directives?: ASTDirective[]
  model?: { value: string; callback: string; expression: string }
  wrapData?: (code: string) => string
  wrapListeners?: (code: string) => string
  staticClass?: string
  classBinding?: string
  staticStyle?: string
  styleBinding?: string
  key?: string
  ref?: string
  refInFor?: boolean

  component?: string
  inlineTemplate?: boolean
  slotName?: string
  slotTarget?: string
  slotTargetDynamic?: boolean
  slotScope?: string
  scopedSlots?: Record<string, ASTElement>

  if?: string
  elseif?: string
  else?: boolean
  ifConditions?: ASTIfCondition[]
  for?: string
  alias?: string
  iterator1?: string
  iterator2?: string
  once?: boolean

  staticRoot?: boolean
  staticInFor?: boolean
  staticProcessed?: boolean
  onceProcessed?: boolean
  forProcessed?: boolean
  ifProcessed?: boolean
}

export interface ASTExpression extends ASTNodeBase {
  type: 2
  text: string
  expression: string
  tokens: (string | { '@binding': string })[]
}

export interface ASTText extends ASTNodeBase {
  type: 3
  text: string
  isComment?: boolean
}

export type ASTNode = ASTElement | ASTExpression | ASTText
