// The `delimiters` option.
import { ContextAt } from '../../build/generated/layout'
import type { Job } from './engine/job'

export function readDelimiters(value: unknown): [string, string] {
  const [open, close]: unknown[] = Array.isArray(value) ? value : []
  if (typeof open === 'string' && typeof close === 'string') return [open, close]
  throw new TypeError("The `delimiters` option must be two strings, such as ['[[', ']]'].")
}

export function writeDelimiters(job: Job, [open, close]: readonly [string, string]): void {
  job.writeString(job.ctx + ContextAt.open_delimiter, open)
  job.writeString(job.ctx + ContextAt.close_delimiter, close)
}
