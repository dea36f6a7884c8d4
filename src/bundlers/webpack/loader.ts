// Compiles one template for vue-loader 15, reading its options and query as it does.
import { join, relative, sep } from 'node:path'
import { compileTemplate, isUsualCompiler, type SFCTemplateCompileOptions } from '../../sfc'
import { type Finding, locateFindings, messageOf, placeOf } from '../../sfc/findings'
import { Origin } from '../../sfc/origin'
import { findVue } from '../../sfc/peer'
import { takeOutHelper } from '../memo-import'
import { vueForBundle } from '../target-vue'
import type { LoaderContext } from './host'
import { Component, compileWithUtils, lowerAsUtils } from './vue-loader'

function compileOptions(
  context: LoaderContext,
  source: string,
  component: Component,
): SFCTemplateCompileOptions {
  const { vueLoaderOptions: options, vueLoaderFolder, vueVersion, rootVue, memo } = context.query
  const query = new URLSearchParams(context.resourceQuery)
  const id = query.get('id')
  const compilerOptions = {
    vueVersion:
      vueVersion ??
      vueForBundle(rootVue, context.resourcePath) ??
      findVue([vueLoaderFolder])?.version,
    memo: memo && !query.get('functional'),
    ...options.compilerOptions,
    outputSourceRange: true,
    scopeId: query.get('scoped') ? `data-v-${id}` : undefined,
    comments: Boolean(query.get('comments')),
  }
  return {
    source,
    filename: context.resourcePath,
    compiler: options.compiler,
    compilerOptions,
    transpileOptions: options.transpileOptions,
    transformAssetUrls: options.transformAssetUrls || true,
    isProduction: options.productionMode || context.minimize || undefined,
    isFunctional: Boolean(query.get('functional')),
    optimizeSSR: context.target === 'node' && options.optimizeSSR !== false,
    isTS: context.query.isTS ?? component.isTS,
    bindings: component.bindings(id),
    sourceMap: Boolean(context.sourceMap),
  }
}

function emitFinding(context: LoaderContext, finding: Finding): void {
  const place = placeOf({ ...finding, file: relative(context.rootContext, finding.file) })
  const error = new Error(`${place}: ${messageOf(finding)}\n\n${finding.frame}\n`)
  // The stack would be this loader's, which says nothing about the template.
  error.stack = ''
  if (finding.severity === 'error') context.emitError(error)
  else context.emitWarning(error)
}

/** A rule may match a file of another package, where Babel then ignores the project's .babelrc. */
function isLoweredByProject(context: LoaderContext): boolean {
  const later = context.loaders.slice(0, context.loaderIndex)
  const folders = relative(context.rootContext, context.resourcePath).split(sep)
  return (
    later.some(({ path }) => !path.split(sep).includes('cache-loader')) &&
    !folders.some((folder) => folder === 'node_modules' || folder === '..')
  )
}

function compile(
  context: LoaderContext,
  options: SFCTemplateCompileOptions,
): ReturnType<typeof compileTemplate> {
  const { usesCompilerSfc } = context.query
  if (!usesCompilerSfc && options.compiler && !isUsualCompiler(options.compiler))
    return compileWithUtils(context, options)
  const result = compileTemplate(options)
  const helperImport = takeOutHelper(result, join(__dirname, 'memo.mjs'))
  // Bublé cannot parse an import.
  const lowered =
    usesCompilerSfc || isLoweredByProject(context) ? result : lowerAsUtils(context, result)
  lowered.code += helperImport
  return lowered
}

export default function templateLoader(this: LoaderContext, source: string): void {
  const component = new Component(this)
  const result = compile(this, compileOptions(this, source, component))
  let { map } = result
  if (map || result.errors.length || result.tips.length) {
    const origin = new Origin({ name: this.resourcePath, text: component.text ?? source }, source)
    for (const finding of locateFindings(origin, result)) emitFinding(this, finding)
    map &&= origin.mapToFile(map)
  }
  this.callback(null, `${result.code}\nexport { render, staticRenderFns }`, map)
}
