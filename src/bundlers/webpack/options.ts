import type { SFCTemplateCompileOptions } from '../../sfc'

export interface PluginOptions {
  /** The Vue that will run the code, such as `2.6.10`. By default, the one that vue-loader finds. */
  vueVersion?: string
  /** Makes each render reuse the vnodes whose inputs did not change. */
  memo?: boolean
}

export type VueLoaderOptions = Partial<SFCTemplateCompileOptions> & { productionMode?: boolean }

/** Only what can be sent to a worker. */
export interface ReadingOptions {
  vueLoaderFolder: string
  delimiters: [string, string] | undefined
}

export interface TemplateLoaderOptions extends PluginOptions, ReadingOptions {
  /** The Vue 2 that the build's context sees. */
  rootVue: string | undefined
  vueLoaderOptions: VueLoaderOptions
  /** Whether vue-loader works with `vue/compiler-sfc`, and not with @vue/component-compiler-utils. */
  usesCompilerSfc: boolean
  /** Set for a template in a file of its own, which cannot tell the language of the script. */
  isTS?: boolean
}
