// The `vueVersion` option, as C takes it; see src/compiler/base/vue_version.h.
import { describe } from './own'

/** Newer than any release. */
export const NEWEST_VUE = 9999

/** A version without a patch number, such as '2.6', stands for the last of its line. */
export function readVueVersion(version: unknown): number {
  const parts = typeof version === 'string' && /^2\.(\d\d?)(?:\.(\d+)(?:[-+].*)?)?$/.exec(version)
  if (parts) return 100 * Number(parts[1]) + Math.min(Number(parts[2] ?? 99), 99) || 1
  const given = typeof version === 'string' ? `'${version}'` : describe(version)
  throw new TypeError(`\`vueVersion\` must be a release of Vue 2, such as '2.6.10', not ${given}.`)
}
