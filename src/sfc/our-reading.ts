// Vue's `parse` and `compileScript` both read the template, by a grammar that has no types. These
// stand in front of them, so that only our compiler does.
import type * as Peer from 'vue/compiler-sfc'
import { parseComponent } from '../api'
import type { CompilerOptions } from '../binding/types'
import { hasTypedScript } from './script-language'
import { usedNames } from './used-names'

export type ScriptCompiler = Pick<typeof Peer, 'parse' | 'compileScript'>
type Delimiters = CompilerOptions['delimiters']

const OUR_PARSER = { parseComponent } as unknown as Peer.TemplateCompiler
const WORD = /[$\p{ID_Continue}]+/gu

/** Undefined where Vue does not look at the template, and hands it every import. */
function namesIn(descriptor: Peer.SFCDescriptor, delimiters: Delimiters): string[] | undefined {
  const { template, scriptSetup, cssVars } = descriptor
  if (!scriptSetup || !template || template.src || template.lang) return
  const options = { isTS: hasTypedScript(descriptor), delimiters, vueVersion: '2.7' }
  // A hook may yet mend code that does not parse, so any word may be a name.
  const names = usedNames(template.content, options) ?? wordsIn(template.content)
  return [...names, ...wordsIn(cssVars.join())]
}

const wordsIn = (text: string): string[] => text.match(WORD) ?? []

/** `delimiters` are those that the template will be compiled with. */
export const withOurReading = (peer: ScriptCompiler, delimiters?: Delimiters): ScriptCompiler => ({
  parse(options) {
    const descriptor = peer.parse({ ...options, compiler: options.compiler ?? OUR_PARSER })
    descriptor.shouldForceReload = (imports) =>
      namesIn(descriptor, delimiters)?.some((name) => imports[name]?.isUsedInTemplate === false) ??
      false
    return descriptor
  },

  compileScript(descriptor, options) {
    const names = namesIn(descriptor, delimiters)
    if (!names) return peer.compileScript(descriptor, options)
    // Vue looks for each import in the value of a `ref` without parsing it.
    const content = `<i ref="${wordsIn(names.join())}"></i>`
    const template = { ...descriptor.template!, content }
    return peer.compileScript({ ...descriptor, template }, options)
  },
})
