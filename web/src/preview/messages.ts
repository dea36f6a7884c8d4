// What the page and the preview's frame tell each other.
import type { GeneratedCode } from 'vue-template-wasm'

/** A global of the frame, which throws once a loop has run for too long. */
export const LOOP_GUARD = '__checkTime'
export const LOOP_LIMIT_S = 2

export interface Program extends GeneratedCode {
  functional: boolean
}

export type Command =
  | { type: 'run'; program: Program; data: Record<string, unknown> }
  | { type: 'render' }
  | { type: 'ping' }
  | { type: 'theme'; theme: string }

export const ORIGINS = ['created', 'stored', 'cached', 'once', 'reused'] as const

export interface VnodeRow {
  depth: number
  type: 'element' | 'text' | 'comment'
  label: string
  /**
   * `stored` went into the static cache in this update, and `cached` came out of it. `once` is new,
   * but patching skips it. `reused` is any other vnode of an earlier update.
   */
  origin: (typeof ORIGINS)[number]
}

export const PROBLEM_KINDS = ['warning', 'error', 'loop', 'patch'] as const

export interface Problem {
  kind: (typeof PROBLEM_KINDS)[number]
  /** In the words of Vue or the browser. */
  detail: string
}

export interface FrameState {
  renders: number
  vnodes: VnodeRow[]
  problems: Problem[]
  /** The last render threw, so the page and the vnodes are those of an earlier one. */
  hasFailed: boolean
}

export type Feedback = ({ type: 'state' } & FrameState) | { type: 'pong' }

const isRow = (row: VnodeRow | undefined, index: number, rows: VnodeRow[]): boolean =>
  typeof row?.label === 'string' &&
  ORIGINS.includes(row.origin) &&
  Number.isInteger(row.depth) &&
  row.depth >= 0 &&
  row.depth <= (rows[index - 1]?.depth ?? -1) + 1

const isProblem = (problem: Problem | undefined): boolean =>
  typeof problem?.detail === 'string' && PROBLEM_KINDS.includes(problem.kind)

/** The template's code runs in the frame and can post anything, so the shape is checked. */
export function isFeedback(value: Feedback | undefined): value is Feedback {
  if (value?.type !== 'state') return value?.type === 'pong'
  const { renders, vnodes, problems } = value
  return (
    typeof renders === 'number' &&
    Array.isArray(vnodes) &&
    vnodes.every(isRow) &&
    Array.isArray(problems) &&
    problems.every(isProblem)
  )
}
