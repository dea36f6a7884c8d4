// Timing for the scenarios. It imports nothing, so it also runs in a browser page.

// BENCH_QUICK checks that a scenario runs. Its figures mean nothing.
export const IS_QUICK = Boolean(globalThis.process?.env.BENCH_QUICK ?? globalThis.BENCH_QUICK)

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

/**
 * A number that depends on the text, for the caller to add up. Reading a character makes the engine
 * join a string that it still holds in pieces, so neither side leaves that work undone.
 */
export const consume = (text) => text.length + (text.charCodeAt(text.length >> 1) || 0)

/** `consume` for the result of a compile. */
export function consumeCode({ render, staticRenderFns }) {
  let total = consume(render)
  for (const code of staticRenderFns) total += consume(code)
  return total
}

/** A function that calls `action` on every input, and adds up the numbers that it returns. */
export const passOver = (inputs, action) => () => {
  let total = 0
  for (const input of inputs) total += action(input)
  if (!(total > 0)) throw new Error('The pass consumed no results')
  return total
}

/** Waits for a browser to finish starting the processes of a new page, which would share the cores. */
export const settle = (wait = 1000) =>
  new Promise((resolve) => setTimeout(resolve, IS_QUICK ? 0 : wait))

/** The mean milliseconds of a call of `action`, over calls that take at least `duration` in all. */
export async function time(action, duration = 0) {
  const start = performance.now()
  let calls = 0
  do {
    await action()
    calls++
  } while (performance.now() - start < duration)
  return (performance.now() - start) / calls
}

/**
 * Takes samples of both sides in turn, swapping who goes first. Each side is a function that
 * returns the milliseconds it took. Resolves to the median times and the median of the ratios.
 */
export async function interleave({ ours, reference, rounds }) {
  const samples = []
  for (let round = 0; round < (IS_QUICK ? 1 : rounds); round++) {
    const first = round % 2 ? { ours: await ours() } : { reference: await reference() }
    const second = round % 2 ? { reference: await reference() } : { ours: await ours() }
    samples.push({ ...first, ...second })
  }
  const ratios = samples.map((sample) => sample.reference / sample.ours)
  return {
    ours: median(samples.map((sample) => sample.ours)),
    reference: median(samples.map((sample) => sample.reference)),
    ratio: median(ratios),
    range: [Math.min(...ratios), Math.max(...ratios)],
  }
}

/** Warms both functions up, then times them with `interleave`. They may be asynchronous. */
export async function compare({ ours, reference, rounds = 11, warmUp = 1000, sample = 150 }) {
  if (!IS_QUICK) for (const side of [ours, reference]) await time(side, warmUp)
  const timed = (side) => () => time(side, IS_QUICK ? 0 : sample)
  return interleave({ ours: timed(ours), reference: timed(reference), rounds })
}
