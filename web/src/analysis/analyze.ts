// Turns the editor's text into everything that the panes show. Every source range in a report
// counts from the start of that text, also when the template is a block of a .vue file.
import { compile, inspect } from 'vue-template-wasm'
import type { CompilerOptions, InspectedNode, InspectedToken, Inspection } from 'vue-template-wasm'
import type { Program } from '../preview/messages'
import { compilerOptions, type Workspace } from '../state/workspace'
import { listAst, type AstListing } from './ast-listing'
import { listCode, type CodeListing } from './code-listing'
import { findingOf, type Finding } from './findings'
import { guardLoops } from './guard-loops'
import { locateTemplate, type LocatedTemplate } from './locate-template'
import { markOf, type Mark } from './marks'
import { outlineOf, type Outline, type OutlineRow } from './outline'
import { packValues, type PackedValues } from './packed'
import { rangesOf, type Ranges } from './ranges'

export type Request = Omit<Workspace, 'data'>
export type TreeNode = Omit<InspectedNode, 'path' | 'children'>

export interface Step extends Omit<InspectedToken, 'stack'> {
  /** The step that opened the current parent, or -1. The rest of the stack follows from `below`. */
  top: number
  /** For a step that opens an element: the step that opened the one below it, or -1. */
  below: number
  /** How many nodes the tree has after this step. */
  nodeCount: number
}

export interface Report {
  /** The text that was compiled. */
  text: string
  located: LocatedTemplate
  target: Request['target']
  nodes: Ranges & { values: PackedValues<TreeNode>; outline: Outline }
  markCounts: Record<Mark, number>
  ast: AstListing
  code: CodeListing
  steps: Ranges & { values: PackedValues<Step>; outline: Outline }
  /** In the order of the text. */
  findings: Finding[]
  /** Client code for the preview, whatever the code pane shows. Null if it cannot run. */
  program: Program | null
}

function shiftRanges({ tokens, nodes, spans, errors, tips }: Inspection, by: number): void {
  // A set, because one object may serve as two ranges.
  const ranges = new Set([
    ...tokens,
    ...nodes.flatMap((node) => [
      node,
      node.reason.attribute,
      ...(node.memo?.reused ? node.memo.inputs : []),
    ]),
    ...spans.map((span) => span.source),
    ...[...errors, ...tips].map((finding) => finding.exact),
  ])
  for (const range of ranges) {
    if (range) Object.assign(range, { start: range.start + by, end: range.end + by })
  }
}

function listNodes(nodes: InspectedNode[]): Report['nodes'] {
  const rows: OutlineRow[] = []
  for (const node of nodes) {
    rows.push({ depth: node.parent === null ? 0 : rows[node.parent].depth + 1, source: node })
  }
  const values = nodes.map((node) => ({ ...node, path: undefined, children: undefined }))
  return { ...rangesOf(nodes), values: packValues<TreeNode>(values), outline: outlineOf(rows) }
}

function listSteps(tokens: InspectedToken[]): Report['steps'] {
  let nodeCount = 0
  const steps = tokens.map(({ type, start, end, tag, selfClosing, implied, node, stack }) => {
    nodeCount = Math.max(nodeCount, (node ?? -1) + 1)
    const [top, below] = [stack.at(-1) ?? -1, stack.at(-2) ?? -1]
    return { type, start, end, tag, selfClosing, implied, node, top, below, nodeCount }
  })
  const outline = outlineOf(steps.map(() => ({ depth: 0 })))
  return { ...rangesOf(steps), values: packValues(steps), outline }
}

function listFindings({ errors, tips }: Inspection, located: LocatedTemplate): Finding[] {
  return [
    ...located.findings,
    ...errors.map((error) => findingOf('error', error, located.start)),
    ...tips.map((tip) => findingOf('tip', tip, located.start)),
  ].sort((a, b) => a.start - b.start)
}

function programOf(
  template: string,
  options: CompilerOptions,
  functional: boolean,
): Program | null {
  const code = compile(template, { ...options, stripWith: functional, functional })
  if (code.errors.length > 0) return null
  const [render, ...staticRenderFns] = [code.render, ...code.staticRenderFns].map(guardLoops)
  return { render, staticRenderFns, functional }
}

export function analyze({ template: text, fileName, options, target, formatted }: Request): Report {
  const located = locateTemplate(text, fileName)
  const template = text.slice(located.start, located.end)
  const common = compilerOptions(options, located.isTS)
  // A functional component has no `this` for `with`.
  const functional = located.kind === 'functional' || (target === 'strict' && options.functional)
  const stripWith = functional || target === 'strict'
  const inspection = inspect(template, { ...common, stripWith, functional, ssr: target === 'ssr' })
  if (located.start > 0) shiftRanges(inspection, located.start)

  const markCounts = { 'static-root': 0, static: 0, reused: 0, dynamic: 0 }
  for (const node of inspection.nodes) markCounts[markOf(node)]++
  const findings = listFindings(inspection, located)
  const canRun = inspection.ast && findings.every(({ severity }) => severity === 'tip')
  return {
    text,
    located,
    target,
    markCounts,
    nodes: listNodes(inspection.nodes),
    ast: listAst(inspection),
    code: listCode(inspection, formatted, functional ? '_c, _vm' : ''),
    steps: listSteps(inspection.tokens),
    findings,
    program: canRun ? programOf(template, common, functional) : null,
  }
}
