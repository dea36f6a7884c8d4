// `compile` and `ssrCompile`.
import { C, CompiledAt } from '../../build/generated/layout'
import type { Job } from '../binding/engine/job'
import { intAt, mapList, wasm } from '../binding/engine/memory'
import { readCode } from '../binding/engine/render-code'
import { withMemoDeclared } from '../binding/memo-helper'
import { runCompiler, type Task } from '../binding/run-compiler'
import { readSettings, type Settings } from '../binding/settings'
import type {
  CompiledResult,
  CompilerOptions,
  CompilerOptionsWithSourceRange,
  Diagnostic,
  GeneratedCode,
  SourceMap,
} from '../binding/types'

type Output = GeneratedCode & { maps?: SourceMap[] }

export const sourceMapFor = (
  template: string,
  settings: Settings,
  mappings: string,
): SourceMap => ({
  version: 3,
  sources: [settings.filename ?? 'template.html'],
  sourcesContent: [template],
  names: [],
  mappings,
})

function readOutput(job: Job, compiled: number, settings: Settings): Output {
  const output: Output = readCode(job, compiled)
  if (settings.flags & C.OPTION_SOURCE_MAP)
    output.maps = mapList(compiled + CompiledAt.mappings, (str) =>
      sourceMapFor(job.source, settings, job.readOutput(str)),
    )
  if (intAt(compiled + CompiledAt.part_count)) {
    output.render = withMemoDeclared(output.render)
    // The code is now one line lower.
    if (output.maps) output.maps[0].mappings = `;${output.maps[0].mappings}`
  }
  return output
}

const COMPILE: Task<Output> = { run: (job) => wasm.compile(job.ctx), read: readOutput }

export function compileWith(
  template: string,
  settings: Settings,
): CompiledResult<string | Diagnostic> {
  const { output, ast, errors, tips } = runCompiler(template, settings, COMPILE)
  // Past a limit there is no code, and that of an empty template stands in.
  const code = output ?? runCompiler('', { ...settings, withHooks: undefined }, COMPILE).output
  if (!code) throw new RangeError('vue-template-wasm ran out of memory.')
  const { render, staticRenderFns } = code
  const result: CompiledResult<string | Diagnostic> = { ast, render, staticRenderFns, errors, tips }
  if (settings.flags & C.OPTION_SOURCE_MAP) [result.map, ...result.staticMaps] = code.maps ?? []
  return result
}

/** Compiles a template to the bodies of its render functions. */
export function compile(
  template: string,
  options: CompilerOptionsWithSourceRange,
): CompiledResult<Diagnostic>
/** Not for calls: it fits the `compiler` option of `vue/compiler-sfc`, which types its own tree. */
export function compile(template: string, options: never): never
export function compile(template: string, options?: CompilerOptions): CompiledResult
export function compile(
  template: string,
  options?: CompilerOptions,
): CompiledResult<string | Diagnostic> {
  return compileWith(template, readSettings(options))
}

/** Like `compile`, but for the server: the code builds strings wherever it can. */
export function ssrCompile(
  template: string,
  options: CompilerOptionsWithSourceRange,
): CompiledResult<Diagnostic>
/** Not for calls: it fits the `compiler` option of `vue/compiler-sfc`, which types its own tree. */
export function ssrCompile(template: string, options: never): never
export function ssrCompile(template: string, options?: CompilerOptions): CompiledResult
export function ssrCompile(
  template: string,
  options?: CompilerOptions,
): CompiledResult<string | Diagnostic> {
  return compileWith(template, readSettings(options, C.OPTION_SSR))
}
