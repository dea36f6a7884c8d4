// What `memo` costs in code over the corpus, and how much of that it can reuse.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { brotliCompressSync } from 'node:zlib'
import { transformSync } from 'esbuild'
import { projectPath } from '../../support/paths.mjs'
import { withoutHelper } from '../../support/memo-code.mjs'
import { corpusTemplates } from '../sides.mjs'

const require = createRequire(import.meta.url)
const { inspect } = require('../../../dist/index.js')
const { compileTemplate } = require('../../../dist/compiler-sfc.js')

const codeOf = (source, memo) => compileTemplate({ source, filename: 'App.vue', memo }).code

/** As in a bundle, which imports the helper. */
function bundleOf(templates, memo) {
  const modules = templates.map((source) => {
    const code = withoutHelper(codeOf(source, memo))
    return `(() => {${code}\nkeep(render, staticRenderFns) })();`
  })
  const bundle = `import _memo from 'helper'\n${modules.join('\n')}`
  return transformSync(bundle, { minify: true, format: 'esm', logLevel: 'error' }).code
}

const sizeRows = (name, code) => [
  { name: `${name}, minified`, value: Buffer.byteLength(code) / 1e3, unit: 'KB' },
  { name: `${name}, brotli`, value: brotliCompressSync(code).length / 1e3, unit: 'KB' },
]

/** An element that a child holds back counts under that child's reason. */
function verdictOf(node, nodes) {
  if (node.memo.reused) return node.memo.whileTyping ? 'reusable while typing' : 'reusable'
  const { code, node: cause } = node.memo.reason
  return code === 'child' ? verdictOf(nodes[cause], nodes) : `not reused: ${code}`
}

function shareRows(templates) {
  const verdicts = templates.flatMap((template) => {
    const { nodes } = inspect(template, { memo: true })
    return nodes.filter(({ type }) => type === 'element').map((node) => verdictOf(node, nodes))
  })
  const shareOf = (verdict) => verdicts.filter((each) => each === verdict).length / verdicts.length
  return [...new Set(verdicts)]
    .map((each) => ({ name: `corpus elements, ${each}`, value: 100 * shareOf(each), unit: '%' }))
    .sort((a, b) => b.value - a.value)
}

export default function () {
  const templates = corpusTemplates()
  return [
    ...sizeRows("the corpus's code, with memo", bundleOf(templates, true)),
    ...sizeRows("the corpus's code, without memo", bundleOf(templates, false)),
    ...sizeRows("memo's helper", readFileSync(projectPath('dist/memo.mjs'), 'utf8')),
    ...shareRows(templates),
  ]
}
