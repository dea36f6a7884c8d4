// `Vue.compile`.
import { C, MemoName } from '../../build/generated/layout'
import { withCodeFrame } from '../binding/code-frame'
import { type Finding, readFindings } from '../binding/engine/findings'
import { withJob } from '../binding/engine/job'
import { intAt, refreshViews } from '../binding/engine/memory'
import { readCode } from '../binding/engine/render-code'
import { requireText } from '../binding/own'
import { RecentCache } from '../binding/recent-cache'
import type {
  CompiledResultFunctions,
  CompilerOptions,
  GeneratedCode,
  RenderFunction,
} from '../binding/types'
import type { Backend } from './backend'
import { GUARD_NAME, withGuard } from './guards'
import memoHelper from './memo'
import { flagsOf, writeOptions } from './options'
import { type Compile, type Instance, type PageOptions, type Vue2, warningTrace } from './vue'

interface Outcome {
  /** Undefined if a limit was passed. */
  code: GeneratedCode | undefined
  hasRoot: boolean
  findings: Finding[]
}

type Warn = Vue2['util']['warn']

const ERROR_HEADING = 'Error compiling template: '
const EXCERPT_LENGTH = 200
// The prod build has no words for its findings.
const BROKEN_CODE = 'Its code is not valid JavaScript. A development build says where.'

const compileToCode = (
  backend: Backend,
  template: string,
  options: CompilerOptions,
  flags: number,
): Outcome =>
  withJob(template, (job) => {
    let hasRoot = false
    const code = job.attempt(() => {
      writeOptions(job, options, flags)
      const compiled = backend.compile(job.ctx)
      refreshViews()
      hasRoot = intAt(compiled) !== 0
      return readCode(job, compiled)
    })
    return { code, hasRoot, findings: readFindings(job) }
  })

function report(Vue: Vue2, template: string, findings: Finding[], warn: Warn, vm?: Instance): void {
  const trace = warningTrace(Vue, vm)
  if (trace === undefined) return
  for (const { diagnostic, level } of findings) {
    const message = withCodeFrame(template, diagnostic)
    if (level !== 'tip') warn(ERROR_HEADING + message, vm)
    else if (!Vue.config.silent) console.warn(`[Vue tip]: ${message}${trace}`)
  }
}

/** Code compiled with `memo` finds its helper on the instance, so Vue itself needs no patch. */
const withMemoHelper = (render: RenderFunction): RenderFunction =>
  function (this: Record<string, unknown>, ...given: unknown[]) {
    this[MemoName.HELPER_FOR] = memoHelper
    return Reflect.apply(render, this, given)
  }

const isFatal = ({ level }: Finding): boolean => level === 'fatal'

function whyNothingRenders({ code, hasRoot, findings }: Outcome): string | undefined {
  const fatal = findings.filter(isFatal)
  // A limit ends the compile, so it is the last.
  const finding = code ? fatal[0] : fatal.pop()
  if (finding) return finding.diagnostic.msg || BROKEN_CODE
  if (!hasRoot) return 'It has no root element.'
}

function compile(
  Vue: Vue2,
  backend: Backend,
  given: string,
  options: CompilerOptions,
  flags: number,
  vm?: Instance,
): CompiledResultFunctions {
  // Vue's full build has the DOM decode all text, which also does this.
  const template = given.replace(/\r\n?/g, '\n')
  const isDevelopment = REPORTS_FINDINGS && warningTrace(Vue) !== undefined
  // A variable of the same name would hide the guard.
  const hasGuards = isDevelopment && !template.includes(GUARD_NAME)
  const outcome = compileToCode(
    backend,
    template,
    options,
    flags | (hasGuards ? C.OPTION_GUARDS : 0),
  )
  const { code, findings } = outcome
  const warn = (options.warn as Warn | undefined) || Vue.util.warn
  if (REPORTS_FINDINGS && findings.length) report(Vue, template, findings, warn, vm)
  // Vue is silent in production, but an empty page must be explained.
  const explain = (cause: unknown): void =>
    isDevelopment
      ? warn(ERROR_HEADING + cause, vm)
      : console.error(`${ERROR_HEADING}${cause}\n\n${template.trim().slice(0, EXCERPT_LENGTH)}`)
  const cause = !isDevelopment && whyNothingRenders(outcome)
  if (cause) explain(cause)
  const [render, ...staticRenderFns] = backend
    .makeFunctions(
      code ? [code.render, ...code.staticRenderFns] : [''],
      !findings.some(isFatal),
      explain,
      hasGuards,
    )
    .map((made) => (REPORTS_FINDINGS && hasGuards ? withGuard(made, template, Vue) : made))
  return { render: options.memo ? withMemoHelper(render) : render, staticRenderFns }
}

export function compilerFor(Vue: Vue2, backend: Backend, defaults: CompilerOptions): Compile {
  // By template, then by options. Every mount comes here, and a joined key would be hashed anew.
  const cache = new RecentCache<Record<string, CompiledResultFunctions>>()

  return (template, given, vm) => {
    const options: PageOptions = Object.assign(Object.create(null), defaults, given)
    options.vueVersion ??= Vue.version
    requireText(template, 'template')
    if (options.modules || options.directives)
      throw new TypeError(
        'Compiler modules and directives need the full vue-template-wasm package.',
      )
    const variants = cache.get(template) ?? Object.create(null)
    cache.add(template, variants)
    const flags = flagsOf(options) | C.OPTION_IN_PAGE | (options.isFromDom ? C.OPTION_FROM_DOM : 0)
    const key = `${flags} ${options.vueVersion}${JSON.stringify(options.delimiters || '')}`
    return (variants[key] ??= compile(Vue, backend, template, options, flags, vm))
  }
}
