// Every family of inputs, and the ways to run one. The growth test and the benchmark share them.
import { withoutHelper } from '../../../support/memo-code.mjs'
import { rep } from './builders.mjs'
import { CSS } from './css.mjs'
import { DESIGN } from './design.mjs'
import { JAVASCRIPT } from './javascript.mjs'
import { MARKUP } from './markup.mjs'
import { MEMO } from './memo.mjs'

export const FAMILIES = { ...MARKUP, ...DESIGN, ...JAVASCRIPT, ...MEMO, ...CSS }

/** Texts for `generateCodeFrame`, which is given the range from the middle to the end. */
export const FRAME_FAMILIES = {
  'frame-short-lines': (n) => rep('<p>a</p>\n', n),
  'frame-empty-lines': (n) => rep('\n', n),
  'frame-crlf': (n) => rep('a\r\n', n),
  'frame-one-line': (n) => rep('a\r', n),
}

const total = (texts) => texts.reduce((sum, text) => sum + (text?.length ?? 0), 0)

function sizeOfCode({ render, staticRenderFns, map, staticMaps = [] }) {
  return total([
    // The helper of `memo` has a fixed size, which would make a small input look cheap.
    withoutHelper(render),
    ...staticRenderFns,
    ...[map, ...staticMaps].map((each) => each?.mappings),
  ])
}

function sizeOfBlocks({ template, script, styles, customBlocks }) {
  return total([template, script, ...styles, ...customBlocks].map((block) => block?.content))
}

const compileWith = (api, more) => (compiler, input, options) =>
  sizeOfCode(compiler[api](input, { ...options, ...more }))

/** By a family's `api`, the ways to run it. Each returns the size of the output. */
export const MODES = {
  compile: {
    compile: compileWith('compile'),
    'stripWith and sourceMap': compileWith('compile', { stripWith: true, sourceMap: true }),
    memo: compileWith('compile', { memo: true, stripWith: true, sourceMap: true }),
    ssrCompile: compileWith('ssrCompile'),
  },
  parseComponent: {
    parseComponent: (compiler, input, options) =>
      sizeOfBlocks(compiler.parseComponent(input, options)),
  },
  scopeCss: { scopeCss: (compiler, css) => compiler.scopeCss(css, 'data-v-1').length },
  compileTemplate: {
    compileTemplate(compiler, source, options) {
      const settings = { source, filename: 'a.vue', transformAssetUrls: true, sourceMap: true }
      const { code, map } = compiler.compileTemplate({ ...settings, ...options })
      return total([code, map?.mappings])
    },
  },
}
