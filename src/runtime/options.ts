// The options of a compile in a page, on their way to C.
import { C, ContextAt } from '../../build/generated/layout'
import { readDelimiters, writeDelimiters } from '../binding/delimiters'
import type { Job } from '../binding/engine/job'
import { setInt } from '../binding/engine/memory'
import { flagsFor } from '../binding/option-flags'
import type { CompilerOptions } from '../binding/types'
import { readVueVersion } from '../binding/vue-version'

// Only a .vue file decides these, so `Vue.compile` does the same in every build.
const OF_FILES = C.OPTION_TYPESCRIPT | C.OPTION_FUNCTIONAL

export const flagsOf = (options: CompilerOptions): number =>
  Object.keys(options).reduce((flags, key) => flags | flagsFor(options, key), 0) & ~OF_FILES

export function writeOptions(job: Job, options: CompilerOptions, flags: number): void {
  setInt(job.ctx + ContextAt.flags, flags)
  setInt(job.ctx + ContextAt.vue_version, readVueVersion(options.vueVersion))
  if (options.delimiters) writeDelimiters(job, readDelimiters(options.delimiters))
}
