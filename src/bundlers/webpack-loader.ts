// Compiles one template for vue-loader 15, reading its options and query as it does. See webpack.ts.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, relative } from 'node:path'
import { compileTemplate, type SFCTemplateCompileOptions } from '../sfc'
import { type Finding, locateFindings, messageOf, placeOf } from '../sfc/findings'
import { Origin } from '../sfc/origin'
import type { SourceMap } from '../binding/types'

type VueLoaderOptions = Partial<SFCTemplateCompileOptions> & { productionMode?: boolean }

export interface TemplateLoaderOptions {
  vueLoaderFolder: string
  vueLoaderOptions?: VueLoaderOptions
}

interface LoaderContext {
  query: TemplateLoaderOptions
  resourcePath: string
  resourceQuery: string
  rootContext: string
  target?: string
  minimize?: boolean
  sourceMap?: boolean
  emitError(error: Error): void
  emitWarning(warning: Error): void
  callback(error: null, code: string, map?: SourceMap): void
}

// Vue 2.6 calls the static trees of a functional component without `_c`.
const STATIC_TREES_FOR_VUE_2_6 = `
staticRenderFns = staticRenderFns.map(function (tree) {
  return function (_h, _vm) { return tree(_vm._c, _vm) }
})`

const vueVersions = new Map<string, string>()

function vueVersion(root: string): string {
  let version = vueVersions.get(root)
  if (!version) {
    version = createRequire(join(root, 'package.json'))('vue/package.json').version as string
    vueVersions.set(root, version)
  }
  return version
}

const isOlder = (version: string, than: string): boolean =>
  version.localeCompare(than, 'en', { numeric: true }) < 0

/** What `<script setup>` declares. vue-loader knows it from 15.10 on, and has it cached. */
function scriptBindings(context: LoaderContext, id: string | null): VueLoaderOptions['bindings'] {
  const { vueLoaderFolder, vueLoaderOptions = {} } = context.query
  const load = createRequire(join(vueLoaderFolder, 'index.js'))
  if (isOlder(load('../package.json').version, '15.10')) return
  const { getDescriptor } = load('./descriptorCache')
  const descriptor = getDescriptor(context.resourcePath, vueLoaderOptions, context)
  return load('./resolveScript').resolveScript(descriptor, id, vueLoaderOptions, context)?.bindings
}

function compileOptions(context: LoaderContext, source: string): SFCTemplateCompileOptions {
  const options = context.query.vueLoaderOptions ?? {}
  const query = new URLSearchParams(context.resourceQuery)
  const id = query.get('id')
  const compilerOptions = {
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
    bindings: scriptBindings(context, id),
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

export default function templateLoader(this: LoaderContext, source: string): void {
  const version = vueVersion(this.rootContext)
  if (isOlder(version, '2.6.13')) {
    throw new Error(
      `Vue ${version} cannot render the fallback content of slots as vue-template-wasm compiles ` +
        'it. Update vue to 2.6.14 or 2.7.',
    )
  }
  const options = compileOptions(this, source)
  const result = compileTemplate(options)
  let map: SourceMap | undefined
  if (result.map || result.errors.length || result.tips.length) {
    const text = new TextDecoder().decode(readFileSync(this.resourcePath))
    const origin = new Origin({ name: this.resourcePath, text }, source)
    for (const finding of locateFindings(origin, result)) emitFinding(this, finding)
    map = result.map && origin.mapToFile(result.map)
  }
  const adapter = options.isFunctional && isOlder(version, '2.7') ? STATIC_TREES_FOR_VUE_2_6 : ''
  this.callback(null, `${result.code}${adapter}\nexport { render, staticRenderFns }`, map)
}
