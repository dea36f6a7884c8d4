// Runs a program with and without `memo`, and says where the two first differ.
import { isDeepStrictEqual } from 'node:util'
import { compile } from '../../../../dist/index.js'
import { functionsIn, Host, windowWith } from '../host.mjs'
import { programOf, shrink, textOf } from './programs.mjs'
import { isKey } from './state.mjs'
import { World } from './world.mjs'

export const VUES = [
  'vue/dist/vue.runtime.min.js',
  'vue/dist/vue.runtime.js',
  'vue-2.6/dist/vue.runtime.min.js',
  'vue-2.6/dist/vue.runtime.js',
]

const windows = new Map()

const sharedWindowWith = (vue) => windows.get(vue) ?? windows.set(vue, windowWith(vue)).get(vue)

function functionsFor(program, options, host, mutate) {
  const entries = Object.entries(program.templates).map(([name, node]) => {
    const compiled = compile(textOf(node), options)
    return [name, functionsIn(host, mutate ? mutate(compiled) : compiled)]
  })
  return Object.fromEntries(entries)
}

/** `pause(world, index)` does what happens after the last key of a run, which is step `index`. */
async function run(program, { vue, memo, mutate, pause }) {
  const host = new Host()
  // The builds for development check each name that `with` looks up, which takes long.
  const options = { memo, stripWith: !vue.endsWith('.min.js') }
  const world = new World(sharedWindowWith(vue), functionsFor(program, options, host, mutate), host)
  const steps = [[], ...program.steps]
  const observed = []
  for (const [index, step] of steps.entries()) {
    // Vue's own page is wrong from then on.
    if (!memo && !world.crashes.length && world.hasLostElements()) break
    if (!world.crashes.length) await world.step(step)
    if (!world.crashes.length) observed.push([`step ${index}`, world.observe(isKey(step))])
    if (!isKey(step) || isKey(steps[index + 1]) || world.crashes.length) continue
    pause(world, index)
    await world.settle()
    // What waited may have work to do now that it would have done before.
    if (!world.crashes.length)
      observed.push([`the pause at ${index}`, { ...world.observe(false), other: [] }])
  }
  // An exception in the middle of a flush stops Vue's queue for good.
  if (world.crashes.length) windows.delete(vue)
  else await world.assertQueueRuns()
  return { observed, crashes: world.crashes, renders: world.renders, timers: host.timers.size }
}

function differenceOf(plain, memo) {
  for (const [name, lines] of Object.entries(plain)) {
    if (isDeepStrictEqual(lines, memo[name])) continue
    const at = [...lines, undefined].findIndex((line, i) => line !== memo[name][i])
    return `${name}, line ${at}:\n  without: ${lines[at]}\n  with:    ${memo[name][at]}`
  }
}

/**
 * Resolves to the first difference, if any. `mutate` changes memo's code, and `totals` counts the
 * ticks compared and the renders that waited.
 */
export async function judge(program, { vue = VUES[0], mutate, totals = {} } = {}) {
  const caughtUp = []
  const memo = await run(program, {
    ...{ vue, memo: true, mutate },
    pause: (world, index) => (caughtUp[index] = world.runTimers()),
  })
  // Some programs break Vue itself, by repeating or moving vnodes. They count until they do.
  const plain = await run(program, {
    vue,
    pause: (world, index) => world.renderAgain(caughtUp[index] ?? []),
  })
  for (const [tick, [moment, expected]] of plain.observed.entries()) {
    const actual = memo.observed[tick]?.[1]
    const difference = actual ? differenceOf(expected, actual) : memo.crashes[0].stack
    if (difference) return `After ${moment}, ${difference}`
    totals.ticks = (totals.ticks ?? 0) + 1
  }
  if (memo.timers && !memo.crashes.length) return 'A timer is still running'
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
