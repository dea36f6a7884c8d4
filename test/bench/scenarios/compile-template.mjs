import { compare, consume, passOver } from '../measure.mjs'
import { corpusTemplates } from '../sides.mjs'
import { callTemplateCompiler, compilesInBoth, SFC } from '../template-compilers.mjs'

const { ours, reference } = SFC
const call = (sfc, source, sourceMap) => callTemplateCompiler(sfc, source, { sourceMap })

const withMap = ({ code, map }) => consume(code) + consume(map.mappings)

export default async function () {
  const templates = corpusTemplates().filter((source) => compilesInBoth(source))
  const against = (action) =>
    compare({
      ours: passOver(templates, action),
      reference: passOver(templates, (source) => consume(call(reference, source).code)),
      rounds: 9,
    })
  return [
    {
      name: 'compileTemplate',
      target: 50,
      ...(await against((source) => consume(call(ours, source).code))),
    },
    {
      name: 'compileTemplate, with memo',
      target: 25,
      ...(await against((source) =>
        consume(callTemplateCompiler(ours, source, { memo: true }).code),
      )),
    },
    {
      name: 'compileTemplate, with sourceMap: true',
      target: 30,
      ...(await against((source) => withMap(call(ours, source, true)))),
    },
    {
      name: 'compileTemplate, with map read afterwards',
      ...(await against((source) => withMap(call(ours, source)))),
    },
  ]
}
