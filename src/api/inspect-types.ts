// What `inspect` returns: plain JSON. All source ranges are exact, and count from the start of the
// template as given.
import type { CompilerOptions, Diagnostic, GeneratedCode, SourceRange } from '../binding/types'

export interface InspectOptions extends Pick<
  CompilerOptions,
  | 'whitespace'
  | 'preserveWhitespace'
  | 'delimiters'
  | 'comments'
  | 'optimize'
  | 'shouldDecodeNewlines'
  | 'shouldDecodeNewlinesForHref'
  | 'scopeId'
  | 'bindings'
  | 'stripWith'
  | 'functional'
  | 'isTS'
  | 'memo'
> {
  /** Shows the code of `ssrCompile`. The static marks are still those of `compile`. */
  ssr?: boolean
}

/** One step of the parser. */
export interface InspectedToken extends SourceRange {
  /** `ignored` is a doctype, a conditional comment, or a broken tag. */
  type: 'start-tag' | 'end-tag' | 'text' | 'comment' | 'ignored'
  /** Set for start and end tags. */
  tag?: string
  /** A start tag that opens nothing: void, or closed with `/>`. */
  selfClosing?: true
  /** A tag that the parser supplied. Its range is empty. */
  implied?: true
  /** The id of the node that this step made or closed, if that node is in the tree. */
  node?: number
  /** The open elements after this step, outermost first, as indices of their start-tag tokens. */
  stack: number[]
}

export type StaticReasonCode =
  // static
  | 'root' // hoisted into a static render function
  | 'inside-root' // hoisted as part of the element `node`
  | 'plain-text' // a text or comment outside any static root
  | 'only-text-child' // not hoisted: its only child is text
  | 'no-children' // not hoisted: it is empty
  // dynamic
  | 'interpolation' // a text with {{ }}
  | 'attribute' // because of `attribute`
  | 'child' // because of the child `node`
  | 'component' // not an HTML or SVG tag
  | 'built-in' // <slot>, <component> or <template>
  | 'namespace' // SVG and MathML elements are never static
  | 'template-v-for' // repeated by the <template v-for> `node`
  | 'slot-content' // content of the component `node`, which is never marked
  | 'not-optimized' // `optimize: false`, or a branch that the optimizer does not visit

export interface StaticReason {
  code: StaticReasonCode
  attribute?: SourceRange & { name: string }
  node?: number
}

export type MemoReasonCode =
  // not reused, because of the node itself
  | 'directive' // a custom directive, whose update hooks run on every render
  | 'show-with-display' // v-show beside a static `display`, which each render sets again
  | 'select-model' // v-model on a <select>, which chooses its option on every render
  | 'slot-outlet' // a <slot> that has props, or whose content goes on to another component
  | 'dynamic-slots' // its scoped slots depend on v-for, v-else or a dynamic name, or write to an outer variable
  | 'dynamic-argument' // `@[name]` or `:[name].prop`
  | 'sync-object' // `v-bind.sync="object"`
  | 'alias-write' // a handler assigns to a variable of v-for or of a scoped slot
  | 'new-value' // an input is a new object on every render, such as `{ ...a }`
  | 'v-pre' // inside it, or on it, and not static
  | 'hook' // a hook wrote code that the compiler does not know
  // not reused, because of another node
  | 'child' // the child `node` is not reused; its other children may be
  // left as without `memo`, with all that is inside; `node` is the element that causes it
  | 'opted-out' // the `no-memo` attribute
  | 'v-once'
  | 'inline-template'
  | 'foreign-object' // <foreignObject>, which changes the namespace of its content
  | 'too-deep' // nested beyond 64 elements, or 64 variables
  // the whole template is left as without `memo`
  | 'invalid-code' // an expression does not parse
  | 'functional' // a functional template has no instance
  | 'old-vue' // Vue 2.5
  | 'server' // `ssr`

/** A value that is compared from one render to the next. */
export interface MemoInput extends SourceRange {
  /**
   * `alias` is a variable of v-for or of a scoped slot that a handler or a slot closes over. `slot`
   * is the content of a <slot>, which is the same while the parent gives the same vnodes.
   */
  type: 'expression' | 'alias' | 'slot'
  /** The text of the range. */
  code: string
}

export type InspectedMemo =
  | {
      /** While its inputs, and those of the nodes inside it, stay the same. */
      reused: true
      /** The node's own, in the order of the source. */
      inputs: MemoInput[]
      /** It is or holds a component, and so is reused only while the user types. */
      whileTyping?: true
    }
  | { reused: false; reason: { code: MemoReasonCode; node?: number } }

export interface InspectedNode extends SourceRange {
  /** The index in `nodes`. Nodes are in source order, so a parent comes before its children. */
  id: number
  type: 'element' | 'expression' | 'text' | 'comment'
  /** An element's tag, or the text of any other node. */
  label: string
  /** Nesting as written: v-else branches and scoped slots are children like any other. */
  parent: number | null
  children: number[]
  /** The keys that lead from `ast` to this node. */
  path: (string | number)[]
  mark: 'static-root' | 'static' | 'dynamic'
  reason: StaticReason
  /** Set under the `memo` option. */
  memo?: InspectedMemo
}

/**
 * A stretch of generated code. `node` spans nest; `expression` spans are copied source. Under `memo`
 * a node has one more span for each of its inputs that is listed with an element around it.
 */
export interface CodeSpan extends SourceRange {
  type: 'node' | 'expression'
  /** An index into `staticRenderFns`, or null for `render`. `start` and `end` are offsets there. */
  staticIndex: number | null
  /** The id of the node, or of the innermost one around the expression's source. */
  node: number
  source: SourceRange
}

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json }

export interface Inspection extends GeneratedCode {
  tokens: InspectedToken[]
  /**
   * The tree after the optimizer, without its cycles: there is no `parent`, and the first of
   * `ifConditions`, which is the element itself, has no `block`. Null if there is no root.
   */
  ast: { [key: string]: Json } | null
  nodes: InspectedNode[]
  spans: CodeSpan[]
  errors: Diagnostic[]
  tips: Diagnostic[]
}
