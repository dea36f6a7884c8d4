import type * as Peer from 'vue/compiler-sfc'
import type { SourceMap } from '../binding/types'

export interface SFCTemplateCompileOptions extends Peer.SFCTemplateCompileOptions {
  /** `true` makes `map` during the call, and `false` makes none. By default, reading it does. */
  sourceMap?: boolean
  /** The release of Vue that will run the code. Wins over that of `compilerOptions`. */
  vueVersion?: string
  /** Makes each render reuse the vnodes whose inputs did not change. Wins in the same way. */
  memo?: boolean
  /** `code` has an `import` for each `require('…')`, unless `vue/compiler-sfc` writes it. */
  importAssets?: boolean
}

export interface SFCTemplateCompileResults extends Peer.SFCTemplateCompileResults {
  /** From `code` to `source`. There is none if there are errors. */
  map?: SourceMap
  /** Set if `importAssets` was honoured. */
  importsAssets?: true
}
