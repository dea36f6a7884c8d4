// `compileTemplate` with `isTS`: on the corpus as it is, and with a type on many of its bindings.
import { compare, consume, passOver } from '../measure.mjs'
import { callTemplateCompiler, compilesInBoth, SFC } from '../template-compilers.mjs'
import { corpusTemplates } from '../sides.mjs'

const withTypes = (template) => template.replace(/(\s:[\w-]+=")([\w.]+)"/g, '$1$2 as any"')

export default async function () {
  const options = { isTS: true }
  const rows = []
  for (const [name, inputs] of [
    ['compileTemplate, isTS', corpusTemplates()],
    ['compileTemplate, isTS, a type on each bound path', corpusTemplates().map(withTypes)],
  ]) {
    const templates = inputs.filter((source) => compilesInBoth(source, options))
    const pass = (sfc) =>
      passOver(templates, (source) => consume(callTemplateCompiler(sfc, source, options).code))
    const times = await compare({ ours: pass(SFC.ours), reference: pass(SFC.reference), rounds: 5 })
    rows.push({ name, target: 40, ...times })
  }
  return rows
}
