// Reads a job's errors and tips.
import {
  C,
  ContextAt,
  DiagnosticAt,
  ListAt,
  PlaceAt,
  RangeAt,
  StrAt,
} from '../../../build/generated/layout'
import type { Diagnostic } from '../types'
import type { Job } from './job'
import { bytes, intAt, mapList } from './memory'

export interface Finding {
  diagnostic: Diagnostic
  /** `fatal` is an error even in production mode. */
  level: 'tip' | 'error' | 'fatal'
}

const LONGEST_DETAIL = 160

/** Each format is a code and a message, by its address in the wasm. */
const formats = new Map<number, [string, string]>()

function formatAt(address: number): [string, string] {
  let format = formats.get(address)
  if (!format) {
    const text = String.fromCharCode(...bytes.subarray(address, bytes.indexOf(0, address)))
    const space = text.indexOf(' ')
    formats.set(address, (format = [text.slice(0, space), text.slice(space + 1)]))
  }
  return format
}

function readDetail(job: Job, str: number): string {
  const text = job.readString(str, LONGEST_DETAIL).trim().replace(/\s+/g, ' ')
  return intAt(str + StrAt.length) > LONGEST_DETAIL ? text + '…' : text
}

function readFinding(job: Job, address: number): Finding {
  const [code, message] = formatAt(intAt(address + DiagnosticAt.format))
  const msg = message.replace(/%[12]/g, (blank) =>
    readDetail(job, address + DiagnosticAt.details + (blank === '%2' ? StrAt.SIZE : 0)),
  )
  const diagnostic: Diagnostic = { msg, code }
  const reported = address + DiagnosticAt.place
  const exact = reported + PlaceAt.exact
  if (intAt(reported) >= 0) diagnostic.start = intAt(reported)
  if (intAt(reported + RangeAt.end) >= 0) diagnostic.end = intAt(reported + RangeAt.end)
  if (intAt(exact) >= 0) diagnostic.exact = { start: intAt(exact), end: intAt(exact + RangeAt.end) }
  const severity = intAt(address + DiagnosticAt.severity)
  const level =
    severity < C.SEVERITY_ERROR ? 'tip' : severity < C.SEVERITY_FATAL ? 'error' : 'fatal'
  return { diagnostic, level }
}

export const countFindings = (job: Job): number =>
  intAt(job.ctx + ContextAt.diagnostics + ListAt.count)

export const readFindings = (job: Job): Finding[] =>
  mapList(job.ctx + ContextAt.diagnostics, (address) => readFinding(job, address))
