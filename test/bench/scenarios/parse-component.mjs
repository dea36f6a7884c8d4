import { loadVueFiles } from '../../support/corpus.mjs'
import { consume } from '../measure.mjs'
import { compareCompilers, flat } from '../sides.mjs'

function consumeBlocks({ template, script, scriptSetup, styles, customBlocks }) {
  let total = 0
  for (const block of [template, script, scriptSetup, ...styles, ...customBlocks]) {
    if (block) total += consume(block.content)
  }
  return total
}

export default async function () {
  const sources = flat(loadVueFiles().map(({ source }) => source))
  const times = await compareCompilers(sources, (compiler, source) =>
    consumeBlocks(compiler.parseComponent(source)),
  )
  return [{ name: 'parseComponent', target: 16, ...times }]
}
