// Times both compilers. Vue's is bundled only here, so it is downloaded only for a race.
import * as reference from 'vue-template-compiler/build'
import * as ours from 'vue-template-wasm'

export interface Race {
  template: string
  options: ours.CompilerOptions
  ssr: boolean
}

export interface Outcome {
  /** Milliseconds a compile. */
  ours: number
  reference: number
  rounds: number
  /** Each side's code from just before the first difference, or null if there is none. */
  difference: { ours: string; reference: string } | null
}

export type Side = 'ours' | 'reference'

/** `running` names the compiler whose turn begins: a failure or a hang after it is that one's. */
export type Reply = { running: Side } | { outcome: Outcome } | { failure: string }

const WARM_UP_MS = 200
const ROUND_MS = 40
const ROUNDS = 9
const COMPILERS = { ours, reference }
const SIDES: Side[] = ['ours', 'reference']

const answer = (reply: Reply): void => postMessage(reply)

/** Browsers blur their clocks, so one reading spans many compiles. */
function time(run: () => unknown, duration: number): number {
  const start = performance.now()
  let runs = 0
  for (let batch = 1; ; batch = Math.ceil(runs / 4)) {
    for (let index = 0; index < batch; index++) run()
    runs += batch
    const elapsed = performance.now() - start
    if (elapsed >= duration) return elapsed / runs
  }
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1]

function compare(results: ours.GeneratedCode[]): Outcome['difference'] {
  const [left, right] = results.map((code) => [code.render, ...code.staticRenderFns].join('\n'))
  if (left === right) return null
  let offset = 0
  while (left[offset] === right[offset]) offset++
  const excerpt = (code: string): string => code.slice(Math.max(0, offset - 30), offset + 130)
  return { ours: excerpt(left), reference: excerpt(right) }
}

function race({ template, options, ssr }: Race): Outcome {
  const inTurn = <Result>(use: (run: () => ours.GeneratedCode) => Result): Result[] =>
    SIDES.map((side) => {
      answer({ running: side })
      const compile = COMPILERS[side][ssr ? 'ssrCompile' : 'compile']
      return use(() => compile(template, options))
    })
  const difference = compare(inTurn((run) => run()))
  inTurn((run) => time(run, WARM_UP_MS))
  const rounds = Array.from({ length: ROUNDS }, () => inTurn((run) => time(run, ROUND_MS)))
  return {
    ours: median(rounds.map((round) => round[0])),
    reference: median(rounds.map((round) => round[1])),
    rounds: ROUNDS,
    difference,
  }
}

onmessage = async ({ data }: MessageEvent<Race>) => {
  try {
    answer({ running: 'ours' })
    await ours.init()
    answer({ outcome: race(data) })
  } catch (error) {
    answer({ failure: String(error) })
  }
}
