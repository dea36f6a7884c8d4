// Both `compileTemplate`s, called as vue-loader calls them.
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)

export const SFC = {
  ours: require('../../dist/compiler-sfc.js'),
  reference: require('vue/compiler-sfc'),
}

// Prettier is off, as it would slow the original several times over.
export const callTemplateCompiler = (sfc, source, { sourceMap, isTS, memo } = {}) =>
  sfc.compileTemplate({
    source,
    filename: 'App.vue',
    compilerOptions: { outputSourceRange: true },
    transformAssetUrls: true,
    prettify: false,
    sourceMap,
    isTS,
    memo,
  })

export function compilesInBoth(source, options) {
  try {
    return Object.values(SFC).every(
      (sfc) => !callTemplateCompiler(sfc, source, options).errors.length,
    )
  } catch {
    return false
  }
}
