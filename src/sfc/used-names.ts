import { withJob } from '../binding/engine/job'
import { mapList, refreshViews, wasm } from '../binding/engine/memory'
import { readSettings, writeSettings } from '../binding/settings'
import type { CompilerOptions } from '../binding/types'

/** What a template may take from `<script setup>`, or undefined if its code does not parse. */
export const usedNames = (template: string, options: CompilerOptions): string[] | undefined =>
  withJob(template, (job) =>
    job.attempt(() => {
      writeSettings(job, readSettings(options))
      const names = wasm.usedNames(job.ctx)
      refreshViews()
      return names ? mapList(names, (name) => job.readString(name)) : undefined
    }),
  )
