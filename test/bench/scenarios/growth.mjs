// Each family of test/compiler/limits at one and ten times the size. Linear time gives a figure near 10.
import { createRequire } from 'node:module'
import { FAMILIES, FRAME_FAMILIES, MODES } from '../../compiler/limits/families/index.mjs'
import { IS_QUICK, median, time } from '../measure.mjs'
import { flat } from '../sides.mjs'

const require = createRequire(import.meta.url)
const compiler = {
  ...require('../../../dist/compiler-sfc.js'),
  ...require('../../../dist/index.js'),
}
const SIZE = IS_QUICK ? 500 : 10000

async function medianTime(action) {
  const samples = []
  for (let round = 0; round < (IS_QUICK ? 1 : 5); round++)
    samples.push(await time(action, IS_QUICK ? 0 : 3))
  return median(samples)
}

async function row(name, make, run) {
  const inputs = flat([make(SIZE), make(10 * SIZE)])
  const [small, large] = inputs.map((input) => input.length + run(input))
  const first = await medianTime(() => run(inputs[0]))
  const second = await medianTime(() => run(inputs[1]))
  const times = `${first.toFixed(3)} to ${second.toFixed(3)} ms`
  const unit = `times as long (${times}), for ${(large / small).toFixed(1)} times the input and output`
  return { name, value: second / first, unit }
}

export default async function () {
  const rows = []
  for (const [name, { api, make, options }] of Object.entries(FAMILIES))
    for (const [mode, run] of Object.entries(MODES[api]))
      rows.push(await row(`${name}, ${mode}`, make, (input) => run(compiler, input, options)))
  for (const [name, make] of Object.entries(FRAME_FAMILIES))
    rows.push(
      await row(name, make, (input) => compiler.generateCodeFrame(input, input.length >> 1).length),
    )
  return rows
}
