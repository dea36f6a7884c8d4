// `transformAssetUrls` and its options, on their way to src/compiler/sfc/asset_urls.h.
import { AssetOptionsAt, AssetRuleAt } from '../../build/generated/layout'
import type { Job } from '../binding/engine/job'
import { refreshViews, setByte, setInt, wasm } from '../binding/engine/memory'
import { provided } from '../binding/own'
import type { SFCTemplateCompileOptions } from './types'

type Rule = [tag: string, attribute: string]

export interface AssetOptions {
  rules: Rule[] | undefined
  base: string | undefined
  includeAbsolute: boolean
}

// A tag without attributes still gets a rule, which turns its built-in ones off.
function readRules(table: object): Rule[] {
  return Object.entries(table).flatMap(([tag, attributes]) => {
    const names = [attributes].flat().filter((name) => typeof name === 'string')
    return (names.length ? names : ['']).map((name): Rule => [tag, name])
  })
}

export function readAssetOptions(options: SFCTemplateCompileOptions): AssetOptions | undefined {
  const table = options.transformAssetUrls
  if (!table) return
  const urls = options.transformAssetUrlsOptions && provided(options.transformAssetUrlsOptions)
  return {
    rules: table === true ? undefined : readRules(table),
    base: urls?.base ? String(urls.base) : undefined,
    includeAbsolute: Boolean(urls?.includeAbsolute),
  }
}

function writeRules(job: Job, options: number, rules: Rule[]): void {
  const first = job.allocate(rules.length * AssetRuleAt.SIZE)
  setInt(options + AssetOptionsAt.rules, first)
  setInt(options + AssetOptionsAt.rule_count, rules.length)
  rules.forEach(([tag, attribute], i) => {
    const rule = first + i * AssetRuleAt.SIZE
    job.writeString(rule + AssetRuleAt.tag, tag)
    job.writeString(rule + AssetRuleAt.attribute, attribute)
  })
}

/** Returns the address of the struct. */
export function writeAssetOptions(
  job: Job,
  { rules, base, includeAbsolute }: AssetOptions,
): number {
  const options = wasm.allocateZeroed(job.ctx, AssetOptionsAt.SIZE)
  refreshViews()
  if (rules) writeRules(job, options, rules)
  if (base) job.writeString(options + AssetOptionsAt.base, base)
  setByte(options + AssetOptionsAt.include_absolute, Number(includeAbsolute))
  return options
}
