// A compiler of the user's own runs in the place of ours, and need not know of `memo`.
import type { TemplateCompiler } from 'vue/compiler-sfc'
import { MemoName } from '../../build/generated/layout'
import { isUsualCompiler } from '../sfc'

/** One that wraps this package passes the option on, so each is asked. */
export function memoWarning(compiler: TemplateCompiler | undefined): string | undefined {
  if (!compiler || isUsualCompiler(compiler)) return
  const { render } = compiler.compile('<p :id="a"></p>', { memo: true } as object)
  if (render.includes(MemoName.HELPER_FOR)) return
  return (
    '`memo` is off in this build, because the `compiler` option names a compiler that ignores it. ' +
    'Remove that option, and vue-template-wasm compiles the templates.'
  )
}
