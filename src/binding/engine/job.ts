// One use of the wasm: a context, from the text going in to the results coming out. A hook may start
// a job inside another.
import { C, ContextAt, StrAt } from '../../../build/generated/layout'
import type { Exports } from './exports'
import {
  bytes,
  copyUnits,
  intAt,
  refreshViews,
  setInt,
  stringFromUnits,
  useExports,
  wasm,
} from './memory'
import { platform } from './platform'

/** Thrown through the wasm's frames when a limit is passed. */
export class Abandoned {}

/** An instance that has grown past this is replaced, since wasm memory cannot shrink. */
const MEMORY_TO_KEEP = 32 << 20
/** Below this length a loop beats the platform's own copy. */
const SHORT_STRING = 24

let stackBase = 0
let current: Job | undefined
export let instanceInUse: WebAssembly.Instance

export function useInstance(instance: WebAssembly.Instance): void {
  instanceInUse = instance
  useExports(instance.exports as unknown as Exports)
  stackBase = wasm.__stack_pointer.value
}

export function ensureStarted(): void {
  if (!stackBase) platform.start()
}

export const currentJob = (): Job => current as Job

// Firefox has its own class for this.
const isStackOverflow = (error: unknown): boolean =>
  /^(RangeError|InternalError)$/.test((error as Error | undefined)?.name ?? '')

export class Job {
  readonly ctx: number
  /** The answer given about `VUE_ENV`, if the wasm asked. */
  isServer: boolean | undefined = undefined
  onHook: ((hook: number, subject: number, argument: number) => number) | undefined = undefined
  sourceAddress = 0
  private isInHook = false
  private readonly stackPointer: number

  constructor(
    readonly source: string,
    outer: Job | undefined,
  ) {
    this.stackPointer = outer ? wasm.__stack_pointer.value : stackBase
    this.ctx = wasm.begin(outer ? outer.ctx : 0)
    refreshViews()
  }

  /**
   * Copies the source in and runs `work`. If a limit is passed, returns undefined, and the job's
   * last finding says which.
   */
  attempt<T>(work: (job: Job) => T): T | undefined {
    try {
      if (this.source.length > C.LIMIT_INPUT) wasm.abandon(this.ctx, C.DIAGNOSTIC_LIMIT_INPUT)
      this.sourceAddress ||= this.writeString(this.ctx + ContextAt.source, this.source)
      return work(this)
    } catch (error) {
      // An exception skips the code that pops C's stack.
      wasm.__stack_pointer.value = this.stackPointer
      refreshViews()
      if (error instanceof Abandoned) return undefined
      if (this.isInHook || !isStackOverflow(error) || !this.sourceAddress) throw error
      this.isInHook = true
      return this.attempt(() => wasm.abandon(this.ctx, C.DIAGNOSTIC_LIMIT_DEPTH))
    }
  }

  runHook(hook: number, subject: number, argument: number): number {
    refreshViews()
    this.isInHook = true
    const result = this.onHook?.(hook, subject, argument) ?? 0
    this.isInHook = false
    return result
  }

  allocate(size: number): number {
    const address = wasm.allocate(this.ctx, size)
    refreshViews()
    return address
  }

  /** Fills the Str at `str` with a copy of the text. Returns the address of its units. */
  writeString(str: number, text: string): number {
    const chars = this.allocate(2 * text.length)
    if (text.length < SHORT_STRING) copyUnits(text, chars)
    else platform.write(text, chars)
    setInt(str, chars)
    setInt(str + StrAt.length, text.length)
    return chars
  }

  /** The address of a new Str. */
  newString(text: string): number {
    const str = this.allocate(StrAt.SIZE)
    this.writeString(str, text)
    return str
  }

  /** The Str at `str`, cut to `maxLength`. Does not allocate. */
  readString(str: number, maxLength = Infinity): string {
    const chars = intAt(str)
    const length = Math.min(intAt(str + StrAt.length), maxLength)
    const start = (chars - this.sourceAddress) >> 1
    return start >= 0 && start + length <= this.source.length
      ? this.source.slice(start, start + length)
      : stringFromUnits(chars, length)
  }

  /** The same for generated code and other long strings. */
  readOutput(str: number): string {
    return platform.read(this.ctx, intAt(str), intAt(str + StrAt.length))
  }
}

/** Runs `use` with a new job. Nothing that it returns may point into wasm memory. */
export function withJob<T>(source: string, use: (job: Job) => T): T {
  ensureStarted()
  const outer = current
  if (!outer) platform.makeRoom?.(source.length)
  try {
    return use((current = new Job(source, outer)))
  } catch (error) {
    // Outside `attempt`, this can only be the few bytes of a nested job's context.
    throw error instanceof Abandoned
      ? new RangeError('vue-template-wasm ran out of memory.')
      : error
  } finally {
    current = outer
    if (!outer && bytes.length > MEMORY_TO_KEEP) platform.renew()
  }
}
