// Keeps `report` up with the workspace. The worker has one request at a time; while it works,
// edits only mark its answer as stale.
import { ref, shallowRef, watch } from 'vue'
import type { Report, Request } from '../analysis/analyze'
import type { Failure, Reply } from '../analysis/worker'
import { opening, workspace } from './session'

export const report = shallowRef<Report | null>(null)
/** The value of `opening` for the workspace that `report` describes. */
export const reportedOpening = ref(0)
/** Why there is no report of the current text. */
export const failure = shallowRef<Failure | null>(null)
export const isCompiling = ref(false)

function currentRequest(): Request {
  const { template, fileName, options, target, formatted } = workspace
  return { template, fileName, options: { ...options }, target, formatted }
}

export function startCompiling(): void {
  const worker = new Worker(new URL('../analysis/worker.ts', import.meta.url), { type: 'module' })
  let isStale = false

  function request(): void {
    isStale = isCompiling.value
    if (isStale) return
    isCompiling.value = true
    worker.postMessage(currentRequest())
  }

  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    isCompiling.value = false
    if (isStale) return request()
    failure.value = 'failure' in data ? data.failure : null
    reportedOpening.value = opening.value
    report.value = 'report' in data ? Object.freeze(data.report) : null
  }
  worker.onerror = (event) => {
    isCompiling.value = false
    failure.value = { stage: 'loading', detail: event.message ?? '' }
    // It will never answer.
    stop()
  }
  const stop = watch([currentRequest, opening], request, { immediate: true, flush: 'sync' })
}
