import { assetUrlModule } from '../../support/asset-urls.mjs'
import { consumeCode } from '../measure.mjs'
import { compareCompilers, corpusTemplates } from '../sides.mjs'

export default async function () {
  const times = await compareCompilers(corpusTemplates(), (compiler, template) =>
    consumeCode(compiler.compile(template, { modules: [assetUrlModule] })),
  )
  return [{ name: 'compile with an asset-URL hook', target: 16, ...times }]
}
