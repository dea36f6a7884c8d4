// Work and memory grow in step with input plus output. Both are counted, never timed.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { rep } from './families/builders.mjs'
import { FAMILIES, FRAME_FAMILIES, MODES } from './families/index.mjs'
import { meter, meterScript } from './meter.mjs'

const SIZES = [5000, 50000]
// From one size to ten times that, a character's cost varies, as buffers grow by doubling.
// Quadratic cost would rise tenfold.
const MOST_GROWTH = 2.5
const MOST_FOR_A_CHARACTER = { steps: 100, bytes: 200 }
const DEEP_FACTOR = 3

/** `measure(input)` returns counts and the size of the output. */
function assertLinear({ make, isDeep }, measure) {
  const [small, large] = SIZES.map(make).map((input) => {
    const { output, ...counts } = measure(input)
    return Object.entries(counts).map(([unit, count]) => [unit, count / (input.length + output)])
  })
  large.forEach(([unit, cost], i) => {
    const story = `${unit} a character: ${small[i][1].toFixed(1)}, then ${cost.toFixed(1)}`
    assert.ok(cost > 0, `Nothing was counted; ${story}`)
    assert.ok(cost <= MOST_GROWTH * small[i][1], `Not linear; ${story}`)
    assert.ok(cost <= MOST_FOR_A_CHARACTER[unit] * (isDeep ? DEEP_FACTOR : 1), `Costly; ${story}`)
  })
}

for (const [name, family] of Object.entries(FAMILIES))
  for (const [mode, run] of Object.entries(MODES[family.api]))
    test(`${name}: ${mode}`, () =>
      assertLinear(family, (input) => meter((compiler) => run(compiler, input, family.options))))

for (const [name, make] of Object.entries(FRAME_FAMILIES))
  test(`${name}: generateCodeFrame`, () =>
    assertLinear({ make }, (input) =>
      meterScript((compiler) => compiler.generateCodeFrame(input, input.length >> 1).length),
    ))

test('the guard fails on quadratic work in the wasm', () => {
  const compileEveryStart = (input) => (compiler) => {
    for (let end = 0; end < input.length; end += 1000) compiler.compile(input.slice(0, end))
    return 0
  }
  const check = () => assertLinear(FAMILIES.wide, (input) => meter(compileEveryStart(input)))
  assert.throws(check, /Not linear; steps/)
})

test('the guard fails on quadratic memory', () => {
  // Padding is quadratic, which only counting the output excuses.
  const { make, options } = FAMILIES['sfc-pad-space']
  const measure = (input) => meter((compiler) => (compiler.parseComponent(input, options), 0))
  const check = () =>
    assertLinear({ make }, (input) => ({ bytes: measure(input).bytes, output: 0 }))
  assert.throws(check, /Not linear; bytes/)
})

test('the guard fails on quadratic work in JavaScript', () => {
  const frameEveryPart = (input) => (compiler) => {
    for (let at = 0; at < input.length; at += 1000) compiler.generateCodeFrame(input, at, at + 1)
    return 0
  }
  const make = (n) => rep('some words\n', n)
  const check = () => assertLinear({ make }, (input) => meterScript(frameEveryPart(input)))
  assert.throws(check, /Not linear; steps/)
})
