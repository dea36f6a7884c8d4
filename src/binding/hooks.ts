// Runs the user's modules, directives and predicates when C asks; see src/compiler/base/hooks.h.
import { C, ContextAt, DirectiveTurnAt, StrAt, TagInfoAt } from '../../build/generated/layout'
import type { ASTDirective, ASTElement } from './ast-types'
import { countFindings, type Finding } from './engine/findings'
import type { Job } from './engine/job'
import { intAt, setInt, units } from './engine/memory'
import { describe, hasOwn, property, provides } from './own'
import { GROUP_PREDICATES, PLATFORM_OPTIONS } from './platform-predicates'
import type { Settings } from './settings'
import { LiveTree } from './tree/live-tree'
import { leadingSpace, rangeOriginFor } from './tree/plain-tree'
import type { CompilerOptions, Diagnostic, HookOptions, ModuleOptions, Warn } from './types'

const MODULE_HOOKS = [
  ['preTransformNode', (1 << C.HOOK_PRE_TRANSFORM) | (1 << C.HOOK_PARSED)],
  ['transformNode', (1 << C.HOOK_TRANSFORM) | (1 << C.HOOK_PARSED)],
  ['postTransformNode', (1 << C.HOOK_POST_TRANSFORM) | (1 << C.HOOK_PARSED)],
  ['genData', 1 << C.HOOK_GEN_DATA],
  ['transformCode', 1 << C.HOOK_TRANSFORM_CODE],
] as const

type ModuleHook = (typeof MODULE_HOOKS)[number][0]
type ModuleFunctions = { [Name in ModuleHook]: NonNullable<ModuleOptions[Name]>[] }

/** The hooks that some options hold. */
export interface HookSet extends ModuleFunctions {
  /** A bit for each HOOK_ constant. */
  mask: number
  options: CompilerOptions
}

export function readHooks(options: CompilerOptions = {}): HookSet {
  const hooks: HookSet = {
    mask: 0,
    options,
    preTransformNode: [],
    transformNode: [],
    postTransformNode: [],
    genData: [],
    transformCode: [],
  }
  for (const module of ([] as ModuleOptions[]).concat(property(options, 'modules') || [])) {
    if (!module)
      throw new TypeError(`Each of \`modules\` must be an object, not ${describe(module)}.`)
    for (const [name, mask] of MODULE_HOOKS) {
      const hook = property(module, name)
      if (!hook) continue
      ;(hooks[name] as unknown[]).push(hook)
      hooks.mask |= mask
    }
  }
  if (property(options, 'directives')) hooks.mask |= 1 << C.HOOK_DIRECTIVE
  if (provides(options, 'getTagNamespace')) hooks.mask |= 1 << C.HOOK_NAMESPACE
  if (provides(options, 'mustUseProp')) hooks.mask |= 1 << C.HOOK_NEEDS_PROP
  for (const [name] of GROUP_PREDICATES)
    if (provides(options, name)) hooks.mask |= 1 << C.HOOK_TAG_GROUPS
  return hooks
}

export class HookRunner {
  readonly tree: LiveTree
  /** The hooks' own warnings, each with the number of C's findings before it. */
  private readonly warnings: [number, Finding][] = []
  private readonly options: HookOptions = Object.create(PLATFORM_OPTIONS)
  /** The directives that an element had before the first was applied; hooks may change its list. */
  private applying: { element: ASTElement; list: ASTDirective[]; hasRunHook: boolean } | undefined =
    undefined
  // Bound, since V8 takes a closure that is assigned to a property for long-lived. The whole tree
  // would then outlast each collection of young objects.
  private readonly warn: Warn = this.addWarning.bind(this)

  constructor(
    private readonly job: Job,
    private readonly hooks: HookSet,
    settings: Settings,
  ) {
    this.tree = new LiveTree(job, rangeOriginFor(job.source, settings), settings.staticKeys)
    const given = hooks.options as Record<string, unknown>
    const options = this.options as unknown as Record<string, unknown>
    for (const key in given)
      if (hasOwn(given, key) || provides(given, key)) options[key] = given[key]
    this.options.warn = this.warn
    setInt(job.ctx + ContextAt.hooks, hooks.mask)
    job.onHook = this.run.bind(this)
  }

  private addWarning(...[message, range, isTip]: Parameters<Warn>): void {
    if (!this.tree.isLive) return
    const given: Partial<Diagnostic> = typeof message === 'object' ? message : { msg: message }
    const diagnostic: Diagnostic = { code: 'custom', ...given, msg: String(given.msg) }
    const origin = leadingSpace(this.job.source)
    for (const key of ['start', 'end'] as const) {
      const offset = range && property(range, key)
      if (typeof offset === 'number') diagnostic[key] = offset + origin
    }
    // The reference keeps a hook's errors in production mode.
    this.warnings.push([countFindings(this.job), { diagnostic, level: isTip ? 'tip' : 'fatal' }])
  }

  /** C's findings, with the hooks' warnings put where they came. */
  withWarnings(findings: Finding[]): Finding[] {
    if (!this.warnings.length) return findings
    return [...this.warnings, ...findings.entries()]
      .sort(([a], [b]) => a - b)
      .map(([, finding]) => finding)
  }

  get hasWarnings(): boolean {
    return this.warnings.length > 0
  }

  private run(hook: number, subject: number, argument: number): number {
    switch (hook) {
      case C.HOOK_PARSED:
        this.tree.pushAll()
        return 0
      case C.HOOK_TAG_GROUPS:
        this.overrideGroups(this.job.readString(subject), argument + TagInfoAt.groups)
        return 0
      case C.HOOK_NAMESPACE: {
        const name = this.options.getTagNamespace?.(this.job.readString(subject))
        return name ? this.job.newString(String(name)) : 0
      }
      case C.HOOK_NEEDS_PROP:
        return this.needsProp(subject) ? 1 : 0
      default: {
        const element = this.tree.enter(subject) as unknown as ASTElement
        const result = this.runOnElement(hook, element, subject, argument)
        this.tree.leave()
        return result
      }
    }
  }

  private runOnElement(
    hook: number,
    element: ASTElement,
    address: number,
    argument: number,
  ): number {
    const { hooks } = this
    switch (hook) {
      case C.HOOK_POST_TRANSFORM:
        for (const transform of hooks.postTransformNode) transform(element, this.options)
        return 0
      case C.HOOK_PRE_TRANSFORM:
        return this.transform('preTransformNode', element, address)
      case C.HOOK_TRANSFORM:
        return this.transform('transformNode', element, address)
      case C.HOOK_GEN_DATA:
        return this.job.newString(hooks.genData.map((generate) => generate(element)).join(''))
      case C.HOOK_DIRECTIVE:
        return this.applyDirective(element, argument)
      case C.HOOK_TRANSFORM_CODE:
        return this.rewrite(argument, (code) =>
          hooks.transformCode.reduce((sofar, transform) => transform(element, sofar), code),
        )
      default:
        return this.rewrite(argument, (code) =>
          element[hook === C.HOOK_WRAP_DATA ? 'wrapData' : 'wrapListeners']?.(code),
        )
    }
  }

  private transform(
    name: 'preTransformNode' | 'transformNode',
    element: ASTElement,
    address: number,
  ): number {
    let result = element
    for (const transform of this.hooks[name]) result = transform(result, this.options) || result
    return result === element ? address : this.tree.addressOf(result, `${name}()`, true)
  }

  /** Unchanged code keeps its Str, and with it its place in source maps. */
  private rewrite(str: number, change: (code: string) => unknown): number {
    const code = this.job.readOutput(str)
    const result = String(change(code))
    return result === code ? str : this.job.newString(result)
  }

  private applyDirective(element: ASTElement, turn: number): number {
    const index = intAt(turn)
    if (this.applying?.element !== element || !index)
      this.applying = { element, list: [...(element.directives ?? [])], hasRunHook: false }
    const { applying } = this
    const directive = applying.list[index]
    const overrides = this.hooks.options.directives ?? {}
    let outcome: number = C.DIRECTIVE_NOT_OVERRIDDEN
    if (directive && provides(overrides, directive.name)) {
      applying.hasRunHook = true
      const apply = overrides[directive.name]
      const needsRuntime = !apply || apply(element, directive, this.warn)
      outcome = needsRuntime ? C.DIRECTIVE_NEEDS_RUNTIME : C.DIRECTIVE_DONE
    }
    if (directive && applying.hasRunHook && outcome !== C.DIRECTIVE_DONE)
      this.tree.rewriteDirective(turn + DirectiveTurnAt.directive, directive)
    return outcome
  }

  private overrideGroups(tag: string, groups: number): void {
    for (const [name, group] of GROUP_PREDICATES) {
      if (!hasOwn(this.options, name)) continue
      const isMember = this.options[name]?.(tag)
      units[groups >> 1] = isMember ? units[groups >> 1] | group : units[groups >> 1] & ~group
    }
  }

  private needsProp(strs: number): unknown {
    const [tag, type, name] = [0, 1, 2].map((i) => this.job.readString(strs + i * StrAt.SIZE))
    return this.options.mustUseProp?.(tag, intAt(strs + StrAt.SIZE) ? type : undefined, name)
  }
}
