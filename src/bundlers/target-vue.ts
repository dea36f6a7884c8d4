// Which Vue a bundle's template is compiled for, if no option says.
import { dirname } from 'node:path'
import { readVueVersion } from '../binding/vue-version'
import { findVue } from '../sfc/peer'

const IN_DEPENDENCY = /[\\/]node_modules[\\/]/

/**
 * A package of a monorepo may run on its own Vue, or an alias may give it the root's. Code for the
 * older runs on both. A dependency's components run on the Vue of the app.
 */
export function vueForBundle(rootVue: string | undefined, file: string): string | undefined {
  if (rootVue && IN_DEPENDENCY.test(file)) return rootVue
  const own = findVue([dirname(file)])?.version
  return !rootVue || (own && readVueVersion(own) < readVueVersion(rootVue)) ? own : rootVue
}
