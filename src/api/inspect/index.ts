// `inspect`: every stage of a compile, as plain JSON.
import { C, CompiledAt, ContextAt } from '../../../build/generated/layout'
import { readFindings } from '../../binding/engine/findings'
import { withJob } from '../../binding/engine/job'
import { intAt, refreshViews, setInt, wasm } from '../../binding/engine/memory'
import { readCode } from '../../binding/engine/render-code'
import type { Inspection, InspectOptions } from '../inspect-types'
import { MEMO_OPENING, withMemoDeclared } from '../../binding/memo-helper'
import { property, requireText } from '../../binding/own'
import { readSettings, type Settings, writeSettings } from '../../binding/settings'
import { PlainTree } from '../../binding/tree/plain-tree'
import { readMemo } from './memo'
import { listNodes, toJson } from './nodes'
import { readSpans } from './spans'
import { TokenLog } from './tokens'

// Generating code changes the tree, so this stops after the optimizer.
function inspectTree(template: string, settings: Settings, inspection: Inspection): void {
  withJob(template, (job) =>
    job.attempt(() => {
      const log = new TokenLog()
      inspection.tokens = log.tokens
      writeSettings(job, settings)
      setInt(job.ctx + ContextAt.hooks, 1 << C.HOOK_TOKEN)
      job.onHook = (_, token, node) => (log.add(job, token, node), 0)
      const root = wasm.parse(job.ctx)
      if (!(settings.flags & C.OPTION_NO_OPTIMIZE)) wasm.optimize(job.ctx, root)
      refreshViews()
      if (!root) return
      const tree = new PlainTree(job, -1)
      const ast = tree.read(root)
      inspection.nodes = listNodes(job, tree, ast, log)
      inspection.ast = toJson(ast)
    }),
  )
}

function declareMemo(inspection: Inspection): void {
  inspection.render = withMemoDeclared(inspection.render)
  for (const span of inspection.spans) {
    if (span.staticIndex !== null) continue
    span.start += MEMO_OPENING.length
    span.end += MEMO_OPENING.length
  }
}

function inspectCode(template: string, settings: Settings, inspection: Inspection): void {
  withJob(template, (job) => {
    job.attempt(() => {
      writeSettings(job, settings)
      const compiled = wasm.compile(job.ctx)
      refreshViews()
      Object.assign(inspection, readCode(job, compiled))
      inspection.spans = readSpans(job, compiled, inspection.nodes)
      if (intAt(compiled + CompiledAt.part_count)) declareMemo(inspection)
      if (settings.flags & C.OPTION_MEMO)
        readMemo(job, compiled, inspection.nodes, Boolean(settings.flags & C.OPTION_SSR))
    })
    for (const { diagnostic, level } of readFindings(job))
      inspection[level === 'tip' ? 'tips' : 'errors'].push(diagnostic)
  })
}

/** The tokens, tree, static marks and code of a template, linked by their ranges. */
export function inspect(template: string, options?: InspectOptions): Inspection {
  requireText(template, 'template')
  const isSsr = options && property(options, 'ssr')
  const settings = readSettings(options, C.OPTION_TRACE | (isSsr ? C.OPTION_SSR : 0))
  const inspection: Inspection = {
    tokens: [],
    ast: null,
    nodes: [],
    render: '',
    staticRenderFns: [],
    spans: [],
    errors: [],
    tips: [],
  }
  inspectTree(template, settings, inspection)
  inspectCode(template, settings, inspection)
  return inspection
}
