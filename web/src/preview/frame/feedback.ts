// What the frame tells the page.
import type Vue from 'vue'
import type { Feedback, FrameState, Problem } from '../messages'
import { EndlessLoop } from './loop-guard'
import { placeOf, withoutUrls } from './sources'

const MAX_PROBLEMS = 20

export interface Lifetime {
  /**
   * What ends a problem, if its cause may be gone by then: the user's next action or edit, the next
   * edit alone, or the next render or the end of `instance`.
   */
  until: 'action' | 'edit' | 'render' | 'end'
  instance?: Vue
}

export const state: Omit<FrameState, 'problems'> = {
  renders: 0,
  vnodes: [],
  lag: 0,
  failure: null,
  unused: [],
}

const listed = new Map<string, { problem: Problem; render: number } & Lifetime>()

export const tell = (feedback: Feedback): void => parent.postMessage(feedback, '*')

export function tellState(): void {
  tell({ type: 'state', ...state, problems: [...listed.values()].map(({ problem }) => problem) })
}

export function addProblem(
  kind: Problem['kind'],
  cause: unknown,
  lifetime: Lifetime = { until: 'action' },
): void {
  // A warning is a text, which is given on the stack of what it is about.
  const place = placeOf(kind === 'warning' ? new Error() : cause)
  const problem: Problem =
    cause instanceof EndlessLoop
      ? { kind: 'loop', detail: '', place }
      : { kind, detail: withoutUrls(String(cause)), place }
  const key = JSON.stringify([problem.detail, place])
  const isNew = !listed.has(key)
  if (isNew && listed.size >= MAX_PROBLEMS) return
  listed.set(key, { problem, render: state.renders, ...lifetime })
  if (isNew) tellState()
}

/** Returns whether there were any. Those that an instance got in this very update stay. */
export function endProblems(ends: Lifetime['until'][], instance?: Vue): boolean {
  const { size } = listed
  for (const [key, it] of listed) {
    const isMeant = !instance || (it.instance === instance && it.render !== state.renders)
    if (isMeant && ends.includes(it.until)) listed.delete(key)
  }
  return listed.size < size
}
