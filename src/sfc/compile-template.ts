// `compileTemplate`: decides who does what, and has the wasm do it in one call.
import type { TemplateCompiler } from 'vue/compiler-sfc'
import { C, CompiledModuleAt } from '../../build/generated/layout'
import { compile, sourceMapFor, ssrCompile } from '../api/compile'
import type { Job } from '../binding/engine/job'
import { intAt, wasm } from '../binding/engine/memory'
import { isProduction } from '../binding/engine/platform'
import { MEMO_DECLARATION } from '../binding/memo-helper'
import { provided } from '../binding/own'
import { type Outcome, runCompiler, type Task } from '../binding/run-compiler'
import { readSettings, setBindings, type Settings } from '../binding/settings'
import type { CompilerOptions, SourceMap } from '../binding/types'
import { type AssetOptions, readAssetOptions, writeAssetOptions } from './asset-options'
import { isUsualCompiler } from './known-compilers'
import { loadTemplatePeer } from './peer'
import { preprocess } from './preprocess'
import type { SFCTemplateCompileOptions, SFCTemplateCompileResults } from './types'

const CODE_AFTER_ERRORS = 'var render = function () {}\nvar staticRenderFns = []\n'
const OUR_COMPILER = { compile, ssrCompile } as unknown as TemplateCompiler
const MAP_FLAGS = C.OPTION_SOURCE_MAP | C.OPTION_TRACE

/** Compiles one template to its code, and can do so again for the map. */
class ModuleTask implements Task<string | undefined> {
  map: SourceMap | undefined = undefined
  private isServer: boolean | undefined = undefined

  constructor(
    private readonly source: string,
    private readonly settings: Settings,
    private readonly assets: AssetOptions | undefined,
  ) {}

  run(job: Job): number {
    job.isServer ??= this.isServer
    return wasm.compileTemplate(job.ctx, this.assets ? writeAssetOptions(job, this.assets) : 0)
  }

  read(job: Job, module: number, settings: Settings): string | undefined {
    this.isServer = job.isServer
    if (!intAt(module + CompiledModuleAt.code)) return
    if (settings.flags & C.OPTION_SOURCE_MAP) {
      const mappings = job.readOutput(module + CompiledModuleAt.mappings)
      this.map = sourceMapFor(this.source, settings, mappings)
    }
    const code = job.readOutput(module + CompiledModuleAt.code)
    return intAt(module + CompiledModuleAt.uses_memo) ? code + MEMO_DECLARATION : code
  }

  compileForMap(): SourceMap | undefined {
    runCompiler(this.source, { ...this.settings, flags: this.settings.flags | MAP_FLAGS }, this)
    return this.map
  }
}

const TASK = Symbol('task')

// One accessor for all results: V8 turns an object with a closure of its own into a slow dictionary.
const LAZY_MAP: PropertyDescriptor & ThisType<{ [TASK]: ModuleTask }> = {
  get() {
    return this[TASK].map ?? this[TASK].compileForMap()
  },
  set(value: SourceMap | undefined) {
    Object.defineProperty(this, 'map', { value, writable: true })
  },
  enumerable: true,
  configurable: true,
}

function addLazyMap(result: SFCTemplateCompileResults, task: ModuleTask): void {
  Object.defineProperty(result, TASK, { value: task })
  Object.defineProperty(result, 'map', LAZY_MAP)
}

function compilerOptionsOf(options: SFCTemplateCompileOptions): CompilerOptions | undefined {
  const given = options.compilerOptions as CompilerOptions | undefined
  const { vueVersion, memo } = options
  const isTS = options.isTS || options.transpileOptions?.plugins?.includes('typescript')
  if (!vueVersion && !isTS && memo === undefined) return given
  const merged = provided<CompilerOptions>(given ?? {})
  if (vueVersion) merged.vueVersion = vueVersion
  if (isTS) merged.isTS = isTS
  if (memo !== undefined) merged.memo = memo
  return merged
}

function settingsFor(options: SFCTemplateCompileOptions): Settings {
  const { filename, bindings } = options
  const compilerOptions = compilerOptionsOf(options)
  const settings = readSettings(compilerOptions, 0, filename)
  settings.flags &= ~(C.OPTION_FUNCTIONAL | C.OPTION_SOURCE_MAP)
  if (options.optimizeSSR) settings.flags |= C.OPTION_SSR
  if (options.isFunctional) settings.flags |= C.OPTION_FUNCTIONAL
  if (options.importAssets) settings.flags |= C.OPTION_IMPORT_ASSETS
  // Hooks must not run twice, so with them the map cannot wait until it is read.
  if (options.sourceMap ?? settings.withHooks) settings.flags |= MAP_FLAGS
  settings.filename = filename
  settings.withHooks &&= { ...compilerOptions, filename, bindings }
  setBindings(settings, bindings)
  return settings
}

/** Without a map, tracing only places findings exactly. Few templates have any, so it can wait. */
function runSparingly(
  source: string,
  settings: Settings,
  task: ModuleTask,
): Outcome<string | undefined> {
  if ((settings.flags & MAP_FLAGS) === C.OPTION_TRACE && !settings.withHooks) {
    const untraced = { ...settings, flags: settings.flags & ~C.OPTION_TRACE }
    const outcome = runCompiler(source, untraced, task)
    if (!outcome.errors.length && !outcome.tips.length) return outcome
  }
  return runCompiler(source, settings, task)
}

function compileHtml(
  source: string,
  options: SFCTemplateCompileOptions,
): SFCTemplateCompileResults {
  const settings = settingsFor(options)
  const task = new ModuleTask(source, settings, readAssetOptions(options))
  const { output, ast, tips, errors } = runSparingly(source, settings, task)
  if (output === undefined || errors.length)
    return { ast, code: CODE_AFTER_ERRORS, source, tips, errors }
  // The mark makes Vue warn about names that the instance lacks.
  const code =
    (options.isProduction ?? isProduction()) ? output : `${output}render._withStripped = true`
  const result: SFCTemplateCompileResults = { ast, code, source, tips, errors }
  if (options.importAssets) result.importsAssets = true
  if (task.map) result.map = task.map
  else if (options.sourceMap !== false) addLazyMap(result, task)
  return result
}

function throughPeer(
  purpose: string,
  options: SFCTemplateCompileOptions,
  compiler: TemplateCompiler,
): SFCTemplateCompileResults {
  // The peer writes to `compilerOptions`.
  const compilerOptions = { ...compilerOptionsOf(options) } as typeof options.compilerOptions
  // It does not tell the compiler that a template is functional, and so has no instance for `memo`.
  if (options.isFunctional) delete (compilerOptions as CompilerOptions).memo
  return loadTemplatePeer(purpose, options.filename).compileTemplate({
    ...options,
    compiler,
    compilerOptions,
    prettify: false,
  })
}

/** Compiles a template to the declarations of `render` and `staticRenderFns`, for a module. */
export function compileTemplate(given: SFCTemplateCompileOptions): SFCTemplateCompileResults {
  const options = provided(given)
  const { compiler, preprocessLang } = options
  if (compiler && !isUsualCompiler(compiler))
    return throughPeer('A `compiler` option of your own', options, compiler)
  // Only the peer's parser takes plugins, so it removes `with` from any other syntax.
  if (options.transpileOptions?.plugins?.some((plugin: unknown) => plugin !== 'typescript'))
    return throughPeer('A plugin in `transpileOptions`', options, OUR_COMPILER)
  if (!preprocessLang) return compileHtml(options.source, options)
  const html = preprocess(options)
  // For a language that it lacks, the peer returns the error and compiles nothing.
  if (html === undefined) return throughPeer(preprocessLang, options, OUR_COMPILER)
  return compileHtml(html, options)
}
