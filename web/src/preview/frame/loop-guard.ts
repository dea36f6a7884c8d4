// Ends a loop of the user's once its task has run for too long.
import Vue from 'vue'
import { LOOP_GUARD, LOOP_LIMIT_S } from '../messages'

// So few turns are never stopped, however slow the machine.
const SHORT_LOOP = 1000

export class EndlessLoop extends Error {}

/** When the first loop of this task began. */
let task: { start: number; turns: number } | undefined

function checkTime(): void {
  if (!task) {
    task = { start: performance.now(), turns: 0 }
    // Not a timer, which a hidden tab delays.
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => (port1.close(), beginTask())
    port2.postMessage(null)
  }
  if (++task.turns > SHORT_LOOP && performance.now() - task.start > LOOP_LIMIT_S * 1000)
    throw new EndlessLoop()
}

/** A command of the page is a new start, even if it comes before the last task is seen to end. */
export function beginTask(): void {
  task = undefined
}

Object.assign(window, { [LOOP_GUARD]: checkTime })

const renderList = Vue.prototype._l
Vue.prototype._l = (list: unknown, render: (...aliases: unknown[]) => unknown): unknown =>
  renderList(list, (...aliases: unknown[]) => (checkTime(), render(...aliases)))
