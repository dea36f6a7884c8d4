// The property test at length. COUNT is the number of programs, and SEED that of the first.
import { setImmediate } from 'node:timers/promises'
import { judgeSeed, VUES } from './judge.mjs'

const count = Number(process.env.COUNT || 20000)
const first = Number(process.env.SEED || Date.now() % 1e9)
const totals = {}
let failures = 0
let seed = first
for (; seed < first + count && failures < Number(process.env.MOST_FAILURES || 5); seed++) {
  const report = await judgeSeed(seed, { vue: VUES[seed % VUES.length], totals })
  if (report) console.log(`${report}\n`)
  if (report) failures++
  // A program runs on microtasks alone, and jsdom holds each window until its own tasks have run.
  await setImmediate()
}
console.log(
  `${seed - first} programs from seed ${first}, ${totals.ticks} ticks: ${failures} differ.`,
)
process.exitCode = failures ? 1 : 0
