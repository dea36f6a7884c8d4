// The public API, but for `init`, which each platform's entry adds.
export { generateCodeFrame } from '../binding/code-frame'
export { compile, ssrCompile } from './compile'
export { inspect } from './inspect'
export { parseComponent } from './parse-component'
export { generate, optimize, parse } from './stages'
export { compileToFunctions, ssrCompileToFunctions } from './to-functions'

export type * from '../binding/ast-types'
export type * from './inspect-types'
export type * from '../binding/types'
export { scopeCss } from './scope-css'
