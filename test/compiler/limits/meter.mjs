// Counts the work and the memory of a call. The counts are the same on any machine, however busy.
import { readFileSync } from 'node:fs'
import { Session } from 'node:inspector'
import { projectPath } from '../../support/paths.mjs'
import { loadEntry, loadPackage } from './load.mjs'

// limits.mk makes this from the shipped wasm. It calls `log_execution` in every function and at
// every turn of a loop, and copies memory by loops too.
const counting = new WebAssembly.Module(readFileSync(projectPath('build/limits/counting.wasm')))

let steps = 0
let arenaBytes = 0
let noteArena = () => {}

function instantiate(_, { env }) {
  const imports = { env: { ...env, log_execution: () => void steps++ } }
  const { exports } = new WebAssembly.Instance(counting, imports)
  function begin(outer) {
    noteArena()
    const context = exports.begin(outer)
    // A context starts with the top of its arena.
    const top = () => new Uint32Array(exports.memory.buffer, context, 1)[0]
    noteArena = () => (arenaBytes = Math.max(arenaBytes, top() - context))
    return context
  }
  return { exports: { ...exports, begin } }
}

const compiler = loadPackage(instantiate)

/** Calls `action(compiler)`, which returns the size of its output. */
export function meter(action) {
  noteArena = () => {}
  steps = arenaBytes = 0
  const output = action(compiler)
  noteArena()
  return { steps, bytes: arenaBytes, output }
}

const session = new Session()
session.connect()

function countBlocks() {
  let count = 0
  session.post('Profiler.takePreciseCoverage', (_, { result }) => {
    const functions = result.flatMap((script) =>
      /\/dist\//.test(script.url) ? script.functions : [],
    )
    for (const { ranges } of functions) for (const range of ranges) count += range.count
  })
  return count
}

// V8 counts no blocks inside these, so each call is charged for the characters that it passes.
const CHARGES = {
  split: (text) => text.length,
  replace: (text) => text.length,
  repeat: (_, result) => result.length,
  indexOf: (text, result, from = 0) => (result < 0 ? text.length : result) - from,
}

function withCharges(action) {
  const originals = Object.keys(CHARGES).map((name) => [name, String.prototype[name]])
  for (const [name, original] of originals)
    String.prototype[name] = function (...parameters) {
      const result = original.apply(this, parameters)
      steps += CHARGES[name](this, result, parameters[1])
      return result
    }
  try {
    return action()
  } finally {
    Object.assign(String.prototype, Object.fromEntries(originals))
  }
}

/** Like `meter`, for work done in the glue: blocks of JavaScript run, and characters scanned. */
export function meterScript(action) {
  session.post('Profiler.enable')
  session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true })
  const fresh = loadEntry('index.js')
  countBlocks()
  steps = 0
  const output = withCharges(() => action(fresh))
  steps += countBlocks()
  session.post('Profiler.stopPreciseCoverage')
  return { steps, output }
}
