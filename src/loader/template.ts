// The template of a .vue file, as code for its module.
import { C, MemoName } from '../../build/generated/layout'
import { withCodeFrame } from '../binding/code-frame'
import { type Finding, readFindings } from '../binding/engine/findings'
import { withJob } from '../binding/engine/job'
import { refreshViews, wasm } from '../binding/engine/memory'
import type { CompilerOptions } from '../binding/types'
import { GUARD_NAME, newGuard } from '../runtime/guards'
import memoHelper from '../runtime/memo'
import { flagsOf, writeOptions } from '../runtime/options'
import { warningTrace } from '../runtime/vue'
import { type Build, resolveUrl } from './build'
import { describe, failure, type Place, placeIn, type Source, startOf } from './source'

type Outcome = [code: string | undefined, findings: Finding[]]

const compile = (template: string, options: CompilerOptions, flags: number): Outcome =>
  withJob(template, (job) => {
    const code = job.attempt(() => {
      writeOptions(job, options, flagsOf(options) | flags)
      const result = wasm.compileBlock(job.ctx)
      refreshViews()
      return job.readOutput(result)
    })
    return [code, readFindings(job)]
  })

/** A limit leaves no code, and is the last finding. */
const errorIn = ([code, findings]: Outcome): Finding | undefined =>
  code === undefined ? findings[findings.length - 1] : findings.find(({ level }) => level !== 'tip')

function placed(source: Source, { diagnostic }: Finding): [Place, string] {
  const { start } = diagnostic.exact ?? diagnostic
  return [
    start === undefined ? startOf(source) : placeIn(source, start),
    withCodeFrame(source.text, diagnostic),
  ]
}

/** Statements that declare `render` and `staticRenderFns`. `flags` are those that the rest of the file asks for. */
export function templateCode(build: Build, source: Source, flags: number): string {
  const { Vue, system } = build
  const { memo, compilerOptions } = build.options
  const isDevelopment = warningTrace(Vue) !== undefined
  // A variable of the same name would hide the guard.
  const hasGuards = isDevelopment && !source.text.includes(GUARD_NAME)
  const options: CompilerOptions = {
    whitespace: 'condense',
    ...compilerOptions,
    memo,
    vueVersion: Vue.version,
  }
  const [code, findings] = compile(source.text, options, flags | (hasGuards ? C.OPTION_GUARDS : 0))
  const error = errorIn([code, findings])
  if (error) {
    // In text that is not condensed, the fault has an exact place.
    const exact = errorIn(compile(source.text, { ...options, whitespace: 'preserve' }, flags))
    throw failure(
      ...placed(source, exact?.diagnostic.code === error.diagnostic.code ? exact! : error),
    )
  }
  if (isDevelopment && !Vue.config.silent)
    for (const tip of findings) console.warn(`[Vue tip]: ${describe(...placed(source, tip))}`)

  const name = source.madeFrom ? `the HTML made for ${source.url}` : source.url
  const helpers = {
    require: (path: string) => resolveUrl(build, path, source.url),
    [MemoName.HELPER_FOR]: memoHelper,
    [GUARD_NAME]: newGuard(source.text, name, Vue.util.warn),
  }
  // The mark makes Vue warn about names that the instance lacks.
  const mark = isDevelopment ? 'render._withStripped=true' : ''
  return `const{${Object.keys(helpers)}}=${system.codeFor(helpers)};${code}${mark}\n`
}
