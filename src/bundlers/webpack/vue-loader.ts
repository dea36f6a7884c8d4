// What our loader takes from the installed vue-loader, and from the packages that it depends on.
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { SourceMap } from '../../binding/types'
import {
  parseComponent,
  type SFCDescriptor,
  type SFCTemplateCompileOptions,
  type SFCTemplateCompileResults,
  withOurReading,
} from '../../sfc'
import type { ScriptCompiler } from '../../sfc/our-reading'
import { hasTypedScript } from '../../sfc/script-language'
import { composeMaps } from '../compose-maps'
import { type LoaderContext, readThrough } from './host'
import type { ReadingOptions } from './options'

const UTILS = '@vue/component-compiler-utils'

const ASYNC_FUNCTION = /\basync\s*(?:[(*[]|function\b|[\w$]+\s*(?:=>|\())/

const requireAsVueLoader = ({ query }: LoaderContext<ReadingOptions>): NodeJS.Require =>
  createRequire(join(query.vueLoaderFolder, 'index.js'))

interface KeptCompiler {
  compiler: ScriptCompiler
  /** Added here, where a second copy of this package finds it too. */
  original?: ScriptCompiler
}

/** Puts our reading of templates in front of the `vue/compiler-sfc` that vue-loader keeps in this process. */
export function useOurReading(context: LoaderContext<ReadingOptions>): void {
  const { resolveCompiler } = requireAsVueLoader(context)('./compiler')
  const kept: KeptCompiler = resolveCompiler(context.rootContext, context)
  kept.original ??= kept.compiler
  kept.compiler = { ...kept.original, ...withOurReading(kept.original, context.query.delimiters) }
}

/** The blocks as vue-loader got them from earlier loaders. It keeps them from 15.10 on. */
function keptDescriptor(context: LoaderContext): SFCDescriptor | undefined {
  const { vueLoaderFolder, vueLoaderOptions } = context.query
  if (!existsSync(join(vueLoaderFolder, 'descriptorCache.js'))) return
  const { getDescriptor } = requireAsVueLoader(context)('./descriptorCache')
  try {
    return getDescriptor(context.resourcePath, vueLoaderOptions, context)
  } catch (error) {
    // Behind a worker or a cache it has kept nothing, and looks on the disk.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
  }
}

/** The file that holds the template. */
export class Component {
  readonly text: string | undefined
  private readonly descriptor: SFCDescriptor | undefined

  constructor(private readonly context: LoaderContext) {
    if (context.query.usesCompilerSfc) useOurReading(context)
    this.descriptor = keptDescriptor(context)
    this.text = this.descriptor?.source ?? readThrough(context.fs, context.resourcePath)
  }

  get isTS(): boolean {
    return hasTypedScript(this.descriptor ?? parseComponent(this.text ?? ''))
  }

  /** What `<script setup>` declares. */
  bindings(id: string | null): SFCTemplateCompileOptions['bindings'] {
    const { context, descriptor } = this
    if (!descriptor) return
    const { resolveScript } = requireAsVueLoader(context)('./resolveScript')
    return resolveScript(descriptor, id, context.query.vueLoaderOptions, context)?.bindings
  }
}

/** For a compiler of the user's own, where there may be no `vue/compiler-sfc` to run it. */
export function compileWithUtils(
  context: LoaderContext,
  options: SFCTemplateCompileOptions,
): SFCTemplateCompileResults {
  const result = requireAsVueLoader(context)(UTILS).compileTemplate({ ...options, prettify: false })
  return { ...result, errors: result.errors ?? [], tips: result.tips ?? [] }
}

/**
 * Without the plugin, Bublé lowers each template to ES5. So it does here for a template that the
 * project's JavaScript rules may not reach.
 */
export function lowerAsUtils(
  context: LoaderContext,
  result: SFCTemplateCompileResults,
): SFCTemplateCompileResults {
  // Bublé would drop the keyword in silence.
  if (ASYNC_FUNCTION.test(result.code)) return result
  const requireAsUtils = createRequire(requireAsVueLoader(context).resolve(UTILS))
  const { transform } = requireAsUtils('vue-template-es2015-compiler/buble')
  const given = context.query.vueLoaderOptions.transpileOptions
  const transforms = { modules: false, stripWith: true, ...given?.transforms }
  let lowered: { code: string; map: SourceMap }
  try {
    lowered = transform(result.code, { objectAssign: 'Object.assign', ...given, transforms })
  } catch {
    // Syntax that Bublé lacks did not build before, and is now the bundler's to accept or refuse.
    return result
  }
  if (lowered.code === result.code) return result
  return { ...result, code: lowered.code, map: result.map && composeMaps(lowered.map, result.map) }
}
