// `vue/compiler-sfc` with our reading of templates. Scripts and styles stay the peer's work.
export type * from 'vue/compiler-sfc'
export type { SFCTemplateCompileOptions, SFCTemplateCompileResults } from './types'
export {
  compileScript,
  compileStyle,
  compileStyleAsync,
  compileTemplate,
  generateCodeFrame,
  parse,
  parseComponent,
  rewriteDefault,
} from '../sfc'
