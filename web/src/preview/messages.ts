// What the page and the preview's frame tell each other.
import type { GeneratedCode } from 'vue-template-wasm'

/** A global of the frame, which throws once a loop has run for too long. */
export const LOOP_GUARD = '__checkTime'
export const LOOP_LIMIT_S = 2
/** These go around the body of each loop. */
export const GUARD_START = `{${LOOP_GUARD}();`
export const GUARD_END = `/*${LOOP_GUARD}*/}`

export interface Template extends GeneratedCode {
  functional: boolean
}

export interface Program {
  template: Template
  /** These blocks of a .vue file, each kind as a file of its own for the loader. Empty if none runs. */
  script: string
  styles: string
}

export type Command =
  | { type: 'run'; program: Program; data: Record<string, unknown> }
  | { type: 'render' }
  | { type: 'ping' }

export const ORIGINS = [
  'created',
  'stored',
  'cached',
  'once',
  'reused',
  'waiting',
  'caught-up',
] as const

export interface VnodeRow {
  depth: number
  type: 'element' | 'text' | 'comment'
  label: string
  /**
   * `stored` went into the static cache in this update, and `cached` came out of it. `once` is new,
   * but patching skips it. `waiting` is a component that `memo` has passed over, and `caught-up` one
   * that it had. `reused` is any other vnode of an earlier update.
   */
  origin: (typeof ORIGINS)[number]
}

/** In a `Program`. The template's functions are numbered from 0, which is `render`. */
export type Place = { block: 'script' | 'styles'; line: number } | { body: number; offset: number }

export const PROBLEM_KINDS = ['warning', 'error', 'loop', 'patch'] as const

export interface Problem {
  kind: (typeof PROBLEM_KINDS)[number]
  /** In the words of Vue, the loader or the browser. */
  detail: string
  place?: Place
}

export interface FrameState {
  renders: number
  vnodes: VnodeRow[]
  /** If components have caught up: the milliseconds since the last key. */
  lag: number
  problems: Problem[]
  /** What has thrown, so that the page and the vnodes are those of an earlier render. */
  failure: 'render' | 'script' | null
  /** The names in the data that the script does not take as props. */
  unused: string[]
}

export type Feedback = ({ type: 'state' } & FrameState) | { type: 'pong' }

const isRow = (row: VnodeRow | undefined, index: number, rows: VnodeRow[]): boolean =>
  typeof row?.label === 'string' &&
  ORIGINS.includes(row.origin) &&
  Number.isInteger(row.depth) &&
  row.depth >= 0 &&
  row.depth <= (rows[index - 1]?.depth ?? -1) + 1

const isPlace = (place: Place): boolean =>
  'block' in Object(place)
    ? 'line' in place && ['script', 'styles'].includes(place.block) && Number.isInteger(place.line)
    : 'offset' in Object(place) && Object.values(place).every(Number.isInteger)

const isProblem = (problem: Problem | undefined): boolean =>
  typeof problem?.detail === 'string' &&
  PROBLEM_KINDS.includes(problem.kind) &&
  (problem.place === undefined || isPlace(problem.place))

/** The template's code runs in the frame and can post anything, so the shape is checked. */
export function isFeedback(value: Feedback | undefined): value is Feedback {
  if (value?.type !== 'state') return value?.type === 'pong'
  const { renders, vnodes, lag, problems, failure, unused } = value
  return (
    [renders, lag].every(Number.isFinite) &&
    [vnodes, problems, unused].every(Array.isArray) &&
    [null, 'render', 'script'].includes(failure) &&
    vnodes.every(isRow) &&
    problems.every(isProblem) &&
    unused.every((name) => typeof name === 'string')
  )
}
