// Turns the editor's text into everything that the panes show. Every source range in a report
// counts from the start of that text, also when the template is a block of a .vue file.
import { inspect } from 'vue-template-wasm'
import type { InspectedNode, InspectedToken, Inspection } from 'vue-template-wasm'
import { compilerOptions, EXAMPLE_SCOPE_ID, type Workspace } from '../state/workspace'
import { listAst, type AstListing } from './ast-listing'
import { listCode, type CodeListing } from './code-listing'
import { findingOf, type Finding } from './findings'
import { locateTemplate, type LocatedTemplate } from './locate-template'
import { markOf, type Mark } from './marks'
import { outlineOf, type Outline, type OutlineRow } from './outline'
import { packValues, type PackedValues } from './packed'
import { rangesOf, type Ranges } from './ranges'
import { runnableOf, type Runnable } from './runnable'
import { scopeBlocks, type ScopedCss } from './scoped-css'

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
  /** Null if the file has no `<style scoped>`. */
  scopedCss: ScopedCss | null
  /** For the preview. Null if there are errors. */
  runnable: Runnable | null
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

export function analyze({ template: text, fileName, options, target, formatted }: Request): Report {
  const { blocks, ...located } = locateTemplate(text, fileName)
  const scopedBlocks = blocks?.styles.filter(({ scoped }) => scoped) ?? []
  const scopeId = options.scopeId || (scopedBlocks.length > 0 ? EXAMPLE_SCOPE_ID : '')
  const functional = located.kind === 'functional' || options.functional

  function inspectFor(ssr: boolean): Inspection {
    const inspection = inspect(text.slice(located.start, located.end), {
      ...compilerOptions({ ...options, scopeId }, located.isTS),
      // A functional component has no `this` for `with`.
      stripWith: functional || target === 'strict',
      functional,
      ssr,
    })
    if (located.start > 0) shiftRanges(inspection, located.start)
    return inspection
  }

  const client = inspectFor(false)
  const shown = target === 'ssr' ? inspectFor(true) : client
  const markCounts = { 'static-root': 0, static: 0, reused: 0, dynamic: 0 }
  for (const node of client.nodes) markCounts[markOf(node)]++
  const findings = listFindings(shown, located)
  const canRun =
    client.ast && client.errors.length === 0 && findings.every(({ severity }) => severity === 'tip')
  return {
    text,
    located,
    target,
    markCounts,
    nodes: listNodes(client.nodes),
    ast: listAst(client),
    code: listCode(shown, formatted, functional ? '_c, _vm' : ''),
    steps: listSteps(client.tokens),
    findings,
    scopedCss: scopedBlocks.length > 0 ? scopeBlocks(scopedBlocks, scopeId) : null,
    runnable: canRun ? runnableOf(text, client, functional, blocks) : null,
  }
}
