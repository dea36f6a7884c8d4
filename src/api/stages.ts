// The compiler's stages, one at a time. Between them the tree is the caller's to edit.
import type { ASTElement } from '../binding/ast-types'
import { type Finding, readFindings } from '../binding/engine/findings'
import { type Job, withJob } from '../binding/engine/job'
import { refreshViews, wasm } from '../binding/engine/memory'
import { isProduction } from '../binding/engine/platform'
import { readCode } from '../binding/engine/render-code'
import { HookRunner, readHooks } from '../binding/hooks'
import { property, provided, requireText } from '../binding/own'
import { readSettings, type Settings, writeSettings } from '../binding/settings'
import { MARKS } from '../binding/tree/fields'
import { restoreParents, undoGeneration } from '../binding/tree/given-tree'
import { leadingSpace, PlainTree } from '../binding/tree/plain-tree'
import type { CompilerOptions, GeneratedCode } from '../binding/types'

/** Hands findings to `options.warn`, with ranges as the tree has them, or to the console. */
function deliver(
  findings: Finding[],
  template: string,
  options: CompilerOptions | undefined,
): void {
  const warn = options && property(options, 'warn')
  const origin = leadingSpace(template)
  const shift = (offset?: number): number | undefined =>
    offset === undefined ? offset : offset - origin
  for (const { diagnostic, level } of findings) {
    if (level !== 'fatal' && isProduction()) continue
    const { msg, start, end } = provided(diagnostic)
    if (warn) warn(msg, { start: shift(start), end: shift(end) }, level === 'tip')
    else console[level === 'tip' ? 'warn' : 'error'](`[vue-template-wasm] ${msg}`)
  }
}

/** Returns what `work` does, or undefined if a limit is passed, and the findings. */
function runStage<T>(
  source: string,
  settings: Settings,
  work: (job: Job, runner: HookRunner) => T,
): [T | undefined, Finding[]] {
  const hooks = readHooks(settings.withHooks)
  return withJob(source, (job) => {
    const runner = new HookRunner(job, hooks, settings)
    const result = job.attempt(() => {
      writeSettings(job, settings)
      return work(job, runner)
    })
    return [result, runner.withWarnings(readFindings(job))]
  })
}

/** Runs `work` on a copy of the tree in C. */
function runOnTree<T extends object>(
  ast: ASTElement | undefined,
  options: CompilerOptions | undefined,
  work: (job: Job, root: number, runner: HookRunner) => T,
): T {
  const [result, findings] = runStage('', readSettings(options), (job, runner) => {
    const root = ast === undefined || ast === null ? 0 : runner.tree.addressOf(ast, 'ast', true)
    runner.tree.leave()
    restoreParents(runner.tree)
    return work(job, root, runner)
  })
  if (!result) {
    const { code, msg } = findings[findings.length - 1].diagnostic
    throw code === 'limit-depth'
      ? new TypeError(
          'Malformed AST: `children`, `scopedSlots` or `ifConditions` form a cycle, or nest too deeply.',
        )
      : new RangeError(msg)
  }
  deliver(findings, '', options)
  return result
}

/** The tree of a template, or undefined if it has no root element. */
export function parse(template: string, options?: CompilerOptions): ASTElement | undefined {
  requireText(template, 'template')
  const settings = readSettings(options)
  const [ast, findings] = runStage(template, settings, (job, { tree }) => {
    try {
      const root = wasm.parse(job.ctx)
      refreshViews()
      if (!root) return undefined
      // Nodes that hooks have seen must keep their identity and their own keys.
      return tree.views.length
        ? (tree.node(root) as unknown as ASTElement)
        : new PlainTree(job, tree.rangeOrigin).read(root)
    } finally {
      if (tree.views.length) tree.detach()
    }
  })
  deliver(findings, template, options)
  return ast
}

/** Sets `static`, `staticRoot` and `staticInFor` on the tree's nodes. */
export function optimize(ast: ASTElement | undefined, options?: CompilerOptions): void {
  runOnTree(ast, options, (job, root, { tree }) => {
    wasm.optimize(job.ctx, root)
    refreshViews()
    for (const view of tree.views) for (const field of MARKS) view.share(field)
    return tree
  })
}

/** The render code for a tree. The tree is left as it is, unless the options have hooks. */
export function generate(ast: ASTElement | undefined, options?: CompilerOptions): GeneratedCode {
  return runOnTree(ast, options, (job, root, { tree }) => {
    undoGeneration(tree)
    const compiled = wasm.generate(job.ctx, root)
    refreshViews()
    return readCode(job, compiled)
  })
}
