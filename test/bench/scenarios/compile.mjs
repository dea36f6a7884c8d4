import { consumeCode } from '../measure.mjs'
import { compareCompilers, corpusTemplates } from '../sides.mjs'

export default async function () {
  const times = await compareCompilers(corpusTemplates(), (compiler, template) =>
    consumeCode(compiler.compile(template)),
  )
  return [{ name: 'compile, Node, warm', target: 27, ...times }]
}
