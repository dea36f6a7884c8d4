// What the frame tells the page. A problem is listed until an update that it did not come with.
import { LOOP_LIMIT_S, type Feedback, type FrameState, type Problem } from '../messages'

const MAX_PROBLEMS = 20
// So few turns are never stopped, however slow the machine.
const SHORT_LOOP = 1000

export const state: FrameState = { renders: 0, vnodes: [], problems: [], hasFailed: false }

/** When the template's code began to run in this task, and what it has reported since. */
let task: { start: number; turns: number; problems: Problem[] } | undefined

class EndlessLoop extends Error {}

export const tell = (feedback: Feedback): void => parent.postMessage(feedback, '*')
export const tellState = (): void => tell({ type: 'state', ...state })

function currentTask(): NonNullable<typeof task> {
  if (!task) {
    // Not a timer, which a hidden tab delays.
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => (port1.close(), (task = undefined))
    port2.postMessage(null)
  }
  return (task ??= { start: performance.now(), turns: 0, problems: [] })
}

export function checkTime(): void {
  const current = currentTask()
  if (++current.turns > SHORT_LOOP && performance.now() - current.start > LOOP_LIMIT_S * 1000)
    throw new EndlessLoop()
}

export function addProblem(kind: Problem['kind'], cause: unknown): void {
  const problem: Problem =
    cause instanceof EndlessLoop ? { kind: 'loop', detail: '' } : { kind, detail: String(cause) }
  const isNew = ({ detail }: Problem): boolean => detail !== problem.detail
  const { problems } = currentTask()
  if (problems.length < MAX_PROBLEMS && problems.every(isNew)) problems.push(problem)
  if (state.problems.length >= MAX_PROBLEMS || !state.problems.every(isNew)) return
  state.problems.push(problem)
  tellState()
}

export function beginUpdate(): void {
  state.problems = [...currentTask().problems]
  state.hasFailed = false
}

/** A command of the page is a new start, even if it comes before the last task is seen to end. */
export function beginTask(): void {
  task = undefined
}
