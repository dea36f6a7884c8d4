// Runs a program with and without `memo`, and says where the two first differ.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { isDeepStrictEqual } from 'node:util'
import { JSDOM } from 'jsdom'
import { compile } from '../../../../dist/index.js'
import { programOf, shrink, textOf } from './programs.mjs'
import { World } from './world.mjs'

const require = createRequire(import.meta.url)

export const VUES = [
  'vue/dist/vue.runtime.min.js',
  'vue/dist/vue.runtime.js',
  'vue-2.6/dist/vue.runtime.min.js',
  'vue-2.6/dist/vue.runtime.js',
]

const windows = new Map()

function windowWith(vue) {
  if (!windows.has(vue)) {
    const { window } = new JSDOM('', { runScripts: 'outside-only' })
    window.eval(readFileSync(require.resolve(vue), 'utf8'))
    Object.assign(window.Vue.config, { productionTip: false, devtools: false, silent: true })
    windows.set(vue, window)
  }
  return windows.get(vue)
}

function functionsFor(program, options, toFunction = (code) => Function(code)) {
  const entries = Object.entries(program.templates).map(([name, node]) => {
    const { render, staticRenderFns } = compile(textOf(node), options)
    return [name, { render: toFunction(render), staticRenderFns: staticRenderFns.map(toFunction) }]
  })
  return Object.fromEntries(entries)
}

async function run(vue, functions, steps) {
  const world = new World(windowWith(vue), functions)
  const observed = []
  for (const changes of world.crashes.length ? [] : [[], ...steps]) {
    await world.step(changes)
    if (world.crashes.length) break
    observed.push(world.observe())
  }
  // An exception in the middle of a flush stops Vue's queue for good.
  if (world.crashes.length) windows.delete(vue)
  else await world.assertQueueRuns()
  return { observed, crashes: world.crashes, renders: world.renders }
}

/** Children may render in another order, so only the counts are held to. */
function isWithin(fewer, more) {
  const counts = new Map()
  for (const entry of more) counts.set(entry, (counts.get(entry) ?? 0) + 1)
  return fewer.every((entry) => counts.set(entry, counts.get(entry) - 1).get(entry) >= 0)
}

function differenceOf(plain, memo) {
  for (const [name, lines] of Object.entries(plain.same)) {
    if (isDeepStrictEqual(lines, memo.same[name])) continue
    const at = [...lines, undefined].findIndex((line, i) => line !== memo.same[name][i])
    return `${name}, line ${at}:\n  without: ${lines[at]}\n  with:    ${memo.same[name][at]}`
  }
  if (!isWithin(memo.other, plain.other)) return `more work:\n  ${plain.other}\n  ${memo.other}`
}

function runOn(vue, program, options, toFunction) {
  // The builds for development check each name that `with` looks up, which takes long.
  const stripWith = !vue.endsWith('.min.js')
  const functions = functionsFor(program, { stripWith, ...options }, toFunction)
  return run(vue, functions, program.steps)
}

/**
 * Resolves to the first difference, if any. `toFunction` makes the functions of memo's code, and
 * `totals` counts the ticks compared and the renders that children were spared.
 */
export async function judge(program, { vue = VUES[0], toFunction, totals = {} } = {}) {
  // Some programs break Vue itself, by repeating or moving vnodes. They count until they do.
  const plain = await runOn(vue, program, {})
  const memo = await runOn(vue, program, { memo: true }, toFunction)
  for (const [tick, expected] of plain.observed.entries()) {
    const actual = memo.observed[tick]
    const difference = actual ? differenceOf(expected, actual) : memo.crashes[0].stack
    if (difference) return `After step ${tick}, ${difference}`
    totals.ticks = (totals.ticks ?? 0) + 1
  }
  totals.spared = (totals.spared ?? 0) + plain.renders - memo.renders
}

/** Resolves to a report on the smallest form of the seed's program that fails, if it fails. */
export async function judgeSeed(seed, options) {
  const program = programOf(seed)
  const first = await judge(program, options)
  if (!first) return
  await shrink(program, (smaller) => judge(smaller, { ...options, totals: {} }))
  return [
    `Seed ${seed} on ${options.vue}`,
    ...Object.entries(program.templates).map(([name, node]) => `${name}: ${textOf(node)}`),
    `steps: ${JSON.stringify(program.steps)}`,
    (await judge(program, options)) ?? `Only once: ${first}`,
  ].join('\n')
}
