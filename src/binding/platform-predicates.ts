// The web platform's answers about tags, for hooks that ask through their options.
import { C } from '../../build/generated/layout'
import { type Job, withJob } from './engine/job'
import { intAt, refreshViews, wasm } from './engine/memory'
import type { CompilerOptions } from './types'

const ask = <T>(question: (job: Job) => T): T | undefined =>
  withJob('', (job) => job.attempt(question))

const isIn =
  (group: number) =>
  (tag: string): boolean =>
    Boolean(ask((job) => wasm.tagGroups(job.ctx, job.newString(String(tag))) & group))

/** The predicates that override a tag's groups. */
export const GROUP_PREDICATES = [
  ['isReservedTag', C.TAG_GROUP_RESERVED],
  ['isUnaryTag', C.TAG_GROUP_VOID],
  ['isPreTag', C.TAG_GROUP_KEEPS_SPACES],
  ['canBeLeftOpenTag', C.TAG_GROUP_CLOSES_ITSELF],
] as const

export const PLATFORM_OPTIONS: CompilerOptions = {
  expectHTML: true,
  staticKeys: 'staticClass,staticStyle',
  ...Object.fromEntries(GROUP_PREDICATES.map(([name, group]) => [name, isIn(group)])),
  getTagNamespace: (tag) =>
    ask((job) => {
      const name = wasm.tagNamespace(job.ctx, job.newString(String(tag)))
      refreshViews()
      return intAt(name) ? job.readString(name) : undefined
    }),
  mustUseProp: (tag, type, name) =>
    ask((job) => {
      const [a, b, c] = [tag, type, name].map((text) => job.newString(String(text)))
      return wasm.needsProp(job.ctx, a, b, c) === 1
    }),
}
