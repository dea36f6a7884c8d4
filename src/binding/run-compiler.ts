// What every way of compiling a template shares: options, hooks, findings and the tree.
import { C } from '../../build/generated/layout'
import type { ASTElement } from './ast-types'
import { countFindings, type Finding, readFindings } from './engine/findings'
import { type Job, withJob } from './engine/job'
import { intAt, refreshViews } from './engine/memory'
import { isProduction } from './engine/platform'
import { HookRunner, readHooks } from './hooks'
import { requireText } from './own'
import { type Settings, writeSettings } from './settings'
import { LazyRoot, PlainTree, rangeOriginFor } from './tree/plain-tree'
import type { Diagnostic } from './types'

export interface Task<Output> {
  /**
   * Calls the wasm. Returns the address of a struct that starts with the root's address. Runs again,
   * in a new job, if the tree is read and there are no hooks.
   */
  run(job: Job): number
  read(job: Job, result: number, settings: Settings): Output
}

export interface Outcome<Output> {
  /** Undefined if a limit was passed. */
  output: Output | undefined
  ast: ASTElement | undefined
  errors: (string | Diagnostic)[]
  tips: (string | Diagnostic)[]
}

/** A caller that has read the last tree will probably read the next too. */
let lastRoot: LazyRoot | undefined

/** Most callers never read the tree. Without hooks, compiling again gives it to those that do. */
function treeOnDemand(job: Job, root: number, settings: Settings, task: Task<unknown>): ASTElement {
  const { source, isServer } = job
  const rangeOrigin = rangeOriginFor(source, settings)
  lastRoot = new LazyRoot((target, identity) =>
    withJob(source, (again) => {
      again.isServer = isServer
      const root = again.attempt(() => {
        writeSettings(again, showingTree(settings))
        const result = task.run(again)
        refreshViews()
        return intAt(result)
      })
      if (!root) throw new RangeError('There is not enough memory or stack left to read the AST.')
      new PlainTree(again, rangeOrigin).read(root, target, identity)
    }),
  )
  if (settings.flags & C.OPTION_SHOW_TREE)
    lastRoot.fillBy((target, identity) =>
      new PlainTree(job, rangeOrigin).read(root, target, identity),
    )
  return lastRoot.proxy
}

const showingTree = (settings: Settings): Settings => ({
  ...settings,
  flags: settings.flags | C.OPTION_SHOW_TREE,
})

function sortFindings(outcome: Outcome<unknown>, findings: Finding[], settings: Settings): void {
  const errorLevel = isProduction() ? 'tip' : 'error'
  for (const { diagnostic, level } of findings) {
    const isTip = (level === 'error' ? errorLevel : level) === 'tip'
    const list = isTip ? outcome.tips : outcome.errors
    list.push(settings.flags & C.OPTION_RANGES ? diagnostic : diagnostic.msg)
  }
}

export function runCompiler<Output>(
  template: string,
  settings: Settings,
  task: Task<Output>,
): Outcome<Output> {
  requireText(template, 'template')
  if (lastRoot?.isRead) settings = showingTree(settings)
  const hooks = settings.withHooks && readHooks(settings.withHooks)
  return withJob(template, (job) => {
    const outcome: Outcome<Output> = { output: undefined, ast: undefined, errors: [], tips: [] }
    const runner = hooks?.mask ? new HookRunner(job, hooks, settings) : undefined
    try {
      job.attempt(() => {
        writeSettings(job, settings)
        const result = task.run(job)
        refreshViews()
        outcome.output = task.read(job, result, settings)
        const root = intAt(result)
        if (!root) return
        outcome.ast = runner
          ? (runner.tree.node(root) as unknown as ASTElement)
          : treeOnDemand(job, root, settings, task)
      })
      if (countFindings(job) || runner?.hasWarnings) {
        const findings = readFindings(job)
        sortFindings(outcome, runner ? runner.withWarnings(findings) : findings, settings)
      }
    } finally {
      runner?.tree.detach()
    }
    return outcome
  })
}
