import { readFindings } from '../binding/engine/findings'
import { withJob } from '../binding/engine/job'
import { refreshViews, wasm } from '../binding/engine/memory'
import { requireText } from '../binding/own'

/** What `<style scoped>` makes of CSS, for a component whose elements have the attribute `id`. */
export function scopeCss(css: string, id: string): string {
  requireText(css, 'css')
  if (typeof id !== 'string' || !/^[a-z][\w-]*$/i.test(id))
    throw new TypeError("The id must be an attribute's name, such as 'data-v-1a2b'.")
  return withJob(css, (job) => {
    const scoped = job.attempt(() => {
      const result = wasm.scopeCss(job.ctx, job.newString(id))
      refreshViews()
      return job.readOutput(result)
    })
    if (scoped === undefined) throw new RangeError(readFindings(job)[0].diagnostic.msg)
    return scoped
  })
}
