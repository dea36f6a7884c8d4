import type { TemplateCompiler } from 'vue/compiler-sfc'
import { loadTemplatePeer } from './peer'
import type { SFCTemplateCompileOptions } from './types'

/**
 * The HTML for a template in `preprocessLang`, or undefined if there is no such language. The peer
 * does not export its preprocessors, so it is given a compiler that takes the HTML and stops there.
 */
export function preprocess(options: SFCTemplateCompileOptions): string | undefined {
  const { source, filename, preprocessLang, preprocessOptions } = options
  let html: string | undefined
  const compile = (template: string): object => {
    html = template
    return { errors: ['stop'] }
  }
  loadTemplatePeer(`lang="${preprocessLang}"`, filename).compileTemplate({
    source,
    filename,
    preprocessLang,
    preprocessOptions,
    compiler: { compile } as unknown as TemplateCompiler,
  })
  return html
}
