// Changes the rules that VueLoaderPlugin has made. Its pitcher turns the loaders that match a block
// into a new request. With Vue 2.7 and vue-loader 15.10 the template loader is one of those, behind
// the project's JavaScript rules. Otherwise the pitcher adds it, and no JavaScript rule applies.
import { dirname, join } from 'node:path'
import { parseComponent } from '../../sfc'
import { hasTypedScript } from '../../sfc/script-language'
import { findVue } from '../../sfc/peer'
import { memoWarning } from '../memo-warning'
import { cacheName, versionPersistentCache } from './caches'
import { type Compiler, type LoaderEntry, NAME, readThrough, type Rule } from './host'
import type {
  PluginOptions,
  ReadingOptions,
  TemplateLoaderOptions,
  VueLoaderOptions,
} from './options'

const LOADER = join(__dirname, 'webpack-loader.js')
const PRE_LOADER = join(__dirname, 'webpack-pre-loader.js')
const PITCHER = /vue-loader[^\\/]*[\\/]lib[\\/]loaders[\\/]pitcher\.js$/
const THEIR_LOADER_IN_REQUEST = /(?<=!)[^!]*[\\/]templateLoader\.js\?\?vue-loader-options!/
const THREAD_LOADER = /(?:^|[\\/])thread-loader(?:$|[\\/?])/

const TEMPLATE_QUERY = /^\?vue&type=template(?:&|$)/
const SCRIPT_QUERY = '?vue&type=script&lang=js'

const asEntry = (use: unknown): LoaderEntry =>
  typeof use === 'string' ? { loader: use } : ((use || {}) as LoaderEntry)

function entriesOf(rule: Rule): LoaderEntry[] {
  if (!rule) return []
  const nested = [...(rule.rules ?? []), ...(rule.oneOf ?? [])]
  return [rule, ...[rule.use].flat().map(asEntry), ...nested.flatMap(entriesOf)]
}

const isVueLoader = ({ ident }: LoaderEntry): boolean => ident === 'vue-loader-options'

/** vue-loader copies each rule for blocks. A copy accepts any path, and then judges by the query. */
function isRuleForBlocks(rule: Rule): boolean {
  if (!rule || rule.enforce || typeof rule.resourceQuery !== 'function') return false
  const accepts = (rule.resource as { test?: unknown } | undefined)?.test ?? rule.resource
  return typeof accepts === 'function' && accepts('') === true
}

/** Gives a template what the rule gives a `<script>` in the same file. */
function forTemplates(rule: Rule): Rule {
  const matches = rule.resourceQuery as (query: string) => boolean
  const copy: Rule = {
    ...rule,
    resourceQuery: (query: string) => TEMPLATE_QUERY.test(query) && matches(SCRIPT_QUERY),
  }
  // Functions among vue-loader's options would not reach a worker.
  if (Array.isArray(rule.use))
    copy.use = rule.use.filter((use) => !THREAD_LOADER.test(asEntry(use).loader ?? ''))
  if (rule.rules) copy.rules = rule.rules.map(forTemplates)
  if (rule.oneOf) copy.oneOf = rule.oneOf.map(forTemplates)
  return copy
}

// Caches know a loader's options only by their name, so `name` changes with them.
function ourRule(compiler: Compiler, options: TemplateLoaderOptions, name: string): Rule {
  const issuer = (component: string): boolean =>
    hasTypedScript(parseComponent(readThrough(compiler.inputFileSystem, component) ?? ''))
  const typed = { loader: LOADER, options: { ...options, isTS: true }, ident: `${name}-ts` }
  const typedFile = { exclude: /\.vue$/, issuer, use: [typed] }
  const other = { use: [{ loader: LOADER, options, ident: name }] }
  return { resourceQuery: TEMPLATE_QUERY, oneOf: [typedFile, other] }
}

/** For the files that `vueRule` gives to vue-loader. */
function preLoaderRule(vueRule: Rule, options: ReadingOptions, name: string): Rule {
  const { test, include, exclude, resource } = vueRule
  const conditions = Object.entries({ test, include, exclude, resource }).filter(([, is]) => is)
  const use = [{ loader: PRE_LOADER, options, ident: `${name}-pre` }]
  return { ...Object.fromEntries(conditions), enforce: 'pre', use }
}

/** Returns undefined, and changes nothing, if vue-loader 15 has made no rules. */
export function takeOverRules(
  compiler: Compiler,
  pluginOptions: PluginOptions,
): { isTheirLoaderInRequests: boolean; warning: string | undefined } | undefined {
  const rules = [...compiler.options.module.rules]
  const entries = rules.flatMap(entriesOf)
  const pitcher = entries.find(({ loader }) => PITCHER.test(loader ?? ''))?.loader
  const vueLoader = entries.find(isVueLoader)
  if (!pitcher || !vueLoader) return
  const indexOf = (test: (entry: LoaderEntry) => boolean): number =>
    rules.findIndex((rule) => entriesOf(rule).some(test))

  const theirLoader = join(dirname(pitcher), 'templateLoader.js')
  const theirRule = indexOf(({ loader }) => loader === theirLoader)
  const vueLoaderFolder = dirname(dirname(pitcher))
  const vueLoaderOptions = vueLoader.options as VueLoaderOptions
  const delimiters = vueLoaderOptions.compilerOptions?.delimiters
  const rootVue = findVue([compiler.context])?.version
  const settings = { ...pluginOptions, rootVue, delimiters, usesCompilerSfc: theirRule >= 0 }
  const name = cacheName(settings)
  versionPersistentCache(compiler, name)
  const rule = ourRule(compiler, { ...settings, vueLoaderFolder, vueLoaderOptions }, name)
  if (theirRule >= 0) {
    const vueRule = rules.filter((each) => entriesOf(each).some(isVueLoader)).pop()!
    rules[theirRule] = rule
    rules.push(preLoaderRule(vueRule, { vueLoaderFolder, delimiters }, name))
  } else {
    // Loaders run from the last to the first: vue-loader, a preprocessor, ours, those for JavaScript.
    const first = indexOf((entry) => isVueLoader(entry) || isRuleForBlocks(entry))
    rules.splice(first, 0, ...rules.filter(isRuleForBlocks).map(forTemplates), rule)
  }
  compiler.options.module.rules = rules
  const warning = pluginOptions.memo ? memoWarning(vueLoaderOptions.compiler) : undefined
  return { isTheirLoaderInRequests: theirRule < 0, warning }
}

export const withoutTheirLoader = (request: string): string =>
  request.includes(`??${NAME}-`) ? request.replace(THEIR_LOADER_IN_REQUEST, '') : request
