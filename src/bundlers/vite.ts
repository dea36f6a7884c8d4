// @vitejs/plugin-vue2 with our compiler. The plugin drops a template's source map and the places of
// its errors. So where there are any, it is given a placeholder for the template's code, which is
// filled in when the plugin has finished the module.
import { readFileSync } from 'node:fs'
import vuePlugin, { type Options, parseVueRequest } from '@vitejs/plugin-vue2'
import type { Plugin, Rollup } from 'vite'
import * as compilerSfc from '../sfc'
import { type Finding, locateFindings, messageOf, placeOf } from '../sfc/findings'
import { Origin } from '../sfc/origin'
import { fillPlaceholder, findPlaceholder, placeholder, type VueModule } from './vite-module'

export type { Options }

type Context = Rollup.TransformPluginContext
type Transform = (this: Context, code: string, id: string, options?: object) => Promise<VueModule>

function report(context: Context, finding: Finding): void {
  const { file, line, column, frame } = finding
  const log = { id: file, loc: { file, line, column: column - 1 }, frame }
  // The dev server prints only the message of a warning.
  if (finding.severity === 'tip')
    context.warn({ ...log, message: `${placeOf(finding)}: ${messageOf(finding)}` })
  else context.error({ ...log, message: messageOf(finding), stack: '' })
}

export default function vue(options: Options = {}): Plugin {
  const heldBack = new Map<number, compilerSfc.SFCTemplateCompileResults>()
  let placeholders = 0
  let sourceMap = true

  const compileTemplate: typeof compilerSfc.compileTemplate = (templateOptions) => {
    const result = compilerSfc.compileTemplate({
      ...templateOptions,
      compilerOptions: { ...templateOptions.compilerOptions, outputSourceRange: true },
      sourceMap: sourceMap && !templateOptions.preprocessLang,
    })
    if (!result.map && !result.errors.length && !result.tips.length) return result
    heldBack.set(++placeholders, result)
    return { ...result, code: placeholder(placeholders), errors: [], tips: [] }
  }

  const compiler = { ...(options.compiler ?? compilerSfc), compileTemplate }
  const plugin = vuePlugin({ ...options, compiler })

  const transform: Transform = async function (code, id, transformOptions) {
    const module = await (plugin.transform as Transform).call(this, code, id, transformOptions)
    const found = module && findPlaceholder(module.code)
    const result = found && heldBack.get(found.number)
    if (!found || !result) return module
    heldBack.delete(found.number)
    const { filename, query } = parseVueRequest(id)
    // A template in another language is a module of its own, whose code is only the block.
    const text = query.vue && !query.src ? readFileSync(filename, 'utf8') : code
    const origin = new Origin({ name: filename, text }, result.source)
    for (const finding of locateFindings(origin, result)) report(this, finding)
    return fillPlaceholder(module, found, result, origin)
  }

  return {
    ...plugin,
    transform,
    configResolved(config) {
      sourceMap = config.command !== 'build' || Boolean(config.build.sourcemap)
      return (plugin.configResolved as (resolved: typeof config) => void).call(this, config)
    },
  }
}
