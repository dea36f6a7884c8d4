import type * as Peer from 'vue/compiler-sfc'
import type { SourceMap } from '../binding/types'

export interface SFCTemplateCompileOptions extends Peer.SFCTemplateCompileOptions {
  /** `true` makes `map` during the call, and `false` makes none. By default, reading it does. */
  sourceMap?: boolean
  /** The release of Vue that will run the code. Wins over that of `compilerOptions`. */
  vueVersion?: string
}

export interface SFCTemplateCompileResults extends Peer.SFCTemplateCompileResults {
  /** From `code` to `source`. There is none if there are errors. */
  map?: SourceMap
}
