// What each command makes of one template.
import { compileTemplate, type SFCTemplateCompileOptions } from '../sfc'
import { type Finding, locateFindings } from '../sfc/findings'
import { type ASTElement, compile, ssrCompile } from '../api'
import type { GeneratedCode, SourceMap } from '../binding/types'
import { type CommandName, type Settings, withOptions } from './arguments'
import type { Template } from './template'

export type Product =
  | { kind: 'module'; code: string; map?: SourceMap }
  | { kind: 'code'; code: GeneratedCode; map?: SourceMap; staticMaps?: SourceMap[] }
  | { kind: 'ast'; value: unknown }

export interface Outcome {
  findings: Finding[]
  product?: Product
}

type Command = (template: Template, settings: Settings) => Outcome

function toModule({ origin, isFunctional, bindings }: Template, settings: Settings): Outcome {
  const result = compileTemplate({
    source: origin.template,
    filename: origin.file.name,
    compilerOptions: settings.compilerOptions,
    bindings: bindings(),
    isFunctional,
    optimizeSSR: settings.ssr,
    sourceMap: settings.sourceMap,
  } as SFCTemplateCompileOptions)
  const code = `${result.code}\nexport { render, staticRenderFns }\n`
  const map = result.map && origin.mapToFile(result.map)
  return { findings: locateFindings(origin, result), product: { kind: 'module', code, map } }
}

export const compilerFor = (settings: Settings): typeof compile =>
  settings.ssr ? ssrCompile : compile

function toJson({ origin, isFunctional, bindings }: Template, settings: Settings): Outcome {
  const { compilerOptions, sourceMap, stripWith } = settings
  const result = compilerFor(settings)(origin.template, {
    ...compilerOptions,
    bindings: bindings(),
    functional: isFunctional,
    sourceMap,
    stripWith,
  })
  const product: Product = {
    kind: 'code',
    code: { render: result.render, staticRenderFns: result.staticRenderFns },
    map: result.map && origin.mapToFile(result.map),
    staticMaps: result.staticMaps?.map((map) => origin.mapToFile(map)),
  }
  return { findings: locateFindings(origin, result), product }
}

// An element points at its parent, and its first branch at the element itself.
function withoutCycles(this: ASTElement, key: string, value: unknown): unknown {
  if (this.type !== 1) return value
  if (key !== 'ifConditions') return key === 'parent' ? undefined : value
  return this.ifConditions?.map((branch) => (branch.block === this ? { exp: branch.exp } : branch))
}

const ast: Command = ({ origin }, settings) => {
  const result = compilerFor(settings)(origin.template, settings.compilerOptions)
  const value = JSON.parse(JSON.stringify(result.ast ?? null, withoutCycles))
  return { findings: locateFindings(origin, result), product: { kind: 'ast', value } }
}

// Bindings change no finding, so a check needs no peer for <script setup>.
const check: Command = (template, settings) => ({
  findings: toModule({ ...template, bindings: () => undefined }, settings).findings,
})

const COMMANDS: Record<CommandName, Command> = {
  compile: (template, settings) =>
    (settings.format === 'esm' ? toModule : toJson)(template, settings),
  ast,
  check,
}

export function runCommand(template: Template, settings: Settings): Outcome {
  const isTS = template.isTS || settings.compilerOptions.isTS
  return COMMANDS[settings.command](template, withOptions(settings, { isTS }))
}
