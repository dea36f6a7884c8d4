// Reads the code out of a Compiled struct.
import { CompiledAt } from '../../../build/generated/layout'
import type { GeneratedCode } from '../types'
import type { Job } from './job'
import { mapList } from './memory'

export const readCode = (job: Job, compiled: number): GeneratedCode => ({
  render: job.readOutput(compiled + CompiledAt.render),
  staticRenderFns: mapList(compiled + CompiledAt.static_functions, (str) => job.readOutput(str)),
})
