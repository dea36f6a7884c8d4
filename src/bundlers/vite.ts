// @vitejs/plugin-vue2 with our compiler. The plugin drops a template's source map and the places of
// its errors, and edits the code by regular expressions, strings included. So it is given a
// placeholder for the template's code, which is filled in when the plugin has finished the module.
import vuePlugin, { type Options as TheirOptions, parseVueRequest } from '@vitejs/plugin-vue2'
import type { Plugin, Rollup } from 'vite'
import { HELPER } from '../../build/generated/memo-helper'
import * as compilerSfc from '../sfc'
import { type Finding, locateFindings, messageOf, placeOf } from '../sfc/findings'
import { Origin } from '../sfc/origin'
import { findPeer, findVue } from '../sfc/peer'
import { hasTypedScript } from '../sfc/script-language'
import { takeOutHelper } from './memo-import'
import { memoWarning } from './memo-warning'
import { vueForBundle } from './target-vue'
import { fillPlaceholder, findPlaceholder, placeholder, type VueModule } from './vite-module'

export type { ResolvedOptions, VueQuery } from '@vitejs/plugin-vue2'
export { parseVueRequest }

export interface Options extends TheirOptions {
  /** The Vue that will run the code, such as `2.7.16`. By default, the one in Vite's root. */
  vueVersion?: string
  /** Makes each render reuse the vnodes whose inputs did not change. */
  memo?: boolean
}

type Context = Rollup.TransformPluginContext
type ResolveId = Extract<Plugin['resolveId'], (...rest: never[]) => unknown>
type Load = Extract<Plugin['load'], (...rest: never[]) => unknown>
type Transform = (this: Context, code: string, id: string, options?: object) => Promise<VueModule>

// The first character keeps other plugins away from a module that is no file.
const MEMO_HELPER = '\0vue-template-wasm/memo'
const OTHER_PLUGIN = /^(?:vite:vue2|vite-plugin-vue2)$/
const NOTHING_TO_TAKE_OVER =
  "vue-template-wasm/vite takes the place of Vite's other plugins for Vue 2, and one of them comes " +
  'first and gets the templates. Remove that plugin.'

function report(context: Context, finding: Finding): void {
  const { file, line, column, frame } = finding
  const log = { id: file, loc: { file, line, column: column - 1 }, frame }
  // The dev server prints only the message of a warning.
  if (finding.severity === 'tip')
    context.warn({ ...log, message: `${placeOf(finding)}: ${messageOf(finding)}` })
  else context.error({ ...log, message: messageOf(finding), stack: '' })
}

export default function vue({ vueVersion, memo, ...options }: Options = {}): Plugin {
  const heldBack = new Map<number, compilerSfc.SFCTemplateCompileResults>()
  // By file, as Vite passed them: a component need not be on the disk, or be the same there.
  const components = new Map<string | undefined, compilerSfc.SFCDescriptor>()
  let peer = options.compiler ?? compilerSfc
  let rootVue: string | undefined
  let placeholders = 0
  let sourceMap = true

  const compileTemplate: typeof compilerSfc.compileTemplate = (templateOptions) => {
    const compilerOptions = {
      vueVersion: vueVersion ?? vueForBundle(rootVue, templateOptions.filename),
      memo,
      ...templateOptions.compilerOptions,
      outputSourceRange: true,
    }
    const result = compilerSfc.compileTemplate({
      isTS: hasTypedScript(components.get(templateOptions.filename) ?? {}),
      ...templateOptions,
      compilerOptions,
      importAssets: true,
      sourceMap: sourceMap && !templateOptions.preprocessLang,
    })
    const helperImport = takeOutHelper(result, MEMO_HELPER)
    result.code += helperImport
    // Code that vue/compiler-sfc wrote has no map, and needs the plugin to import its assets.
    const [held, passed] = result.importsAssets ? [result.code, ''] : ['', `\n${result.code}`]
    heldBack.set(++placeholders, { ...result, code: held })
    return { ...result, code: placeholder(placeholders) + passed, errors: [], tips: [] }
  }

  const reader = (): ReturnType<typeof compilerSfc.withOurReading> =>
    compilerSfc.withOurReading(peer, options.template?.compilerOptions?.delimiters)

  const ours: Pick<typeof compilerSfc, 'parse' | 'compileScript' | 'compileTemplate'> = {
    compileTemplate,
    compileScript: (descriptor, scriptOptions) => reader().compileScript(descriptor, scriptOptions),
    parse(parseOptions) {
      const descriptor = reader().parse(parseOptions)
      components.set(parseOptions.filename, descriptor)
      return descriptor
    },
  }

  const compiler = { ...peer, ...ours }
  const plugin = vuePlugin({ ...options, compiler })

  const transform: Transform = async function (code, id, transformOptions) {
    const module = await (plugin.transform as Transform).call(this, code, id, transformOptions)
    const found = module && findPlaceholder(module.code)
    const result = found && heldBack.get(found.number)
    if (!found || !result) return module
    heldBack.delete(found.number)
    if (!result.map && !result.errors.length && !result.tips.length)
      return fillPlaceholder(module, found, result)
    const { filename, query } = parseVueRequest(id)
    // A template in another language is a module of its own, whose code is only the block.
    const text = (query.vue && !query.src && components.get(filename)?.source) || code
    const origin = new Origin({ name: filename, text }, result.source)
    for (const finding of locateFindings(origin, result)) report(this, finding)
    return fillPlaceholder(module, found, result, origin)
  }

  return {
    ...plugin,
    transform,
    resolveId(id, ...rest) {
      return id === MEMO_HELPER ? id : (plugin.resolveId as ResolveId).call(this, id, ...rest)
    },
    load(id, ...rest) {
      if (id === MEMO_HELPER) return `export default (${HELPER})`
      return (plugin.load as Load).call(this, id, ...rest)
    },
    configResolved(config) {
      const first = config.plugins.find(({ name }) => OTHER_PLUGIN.test(name))
      if (first && first.transform !== transform) config.logger.warn(NOTHING_TO_TAKE_OVER)
      const warning = memo && memoWarning(options.template?.compiler)
      if (warning) config.logger.warn(warning)
      peer = options.compiler ?? findPeer([config.root]) ?? compilerSfc
      Object.assign(compiler, peer, ours)
      rootVue = findVue([config.root])?.version
      sourceMap = config.command !== 'build' || Boolean(config.build.sourcemap)
      return (plugin.configResolved as (resolved: typeof config) => void).call(this, config)
    },
  }
}
