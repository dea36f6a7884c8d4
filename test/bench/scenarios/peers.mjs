// The fastest compilers of Vue 3. Their code is for another runtime, but the job is the same: a
// template to the code of a module.
import { compile as compileVue3 } from '@vue/compiler-dom'
import { asFile, compileFile, takenByFervid } from '../fervid.mjs'
import { compare, consume, passOver } from '../measure.mjs'
import { corpusTemplates, flat } from '../sides.mjs'
import { callTemplateCompiler, compilesInBoth, SFC } from '../template-compilers.mjs'

const withVue3 = (template) => compileVue3(template, { mode: 'module', hoistStatic: true })

function isTakenByVue3(template) {
  try {
    return Boolean(withVue3(template))
  } catch {
    return false
  }
}

export default async function () {
  const templates = takenByFervid(
    corpusTemplates().filter((it) => compilesInBoth(it) && isTakenByVue3(it)),
  )
  const ours = passOver(templates, (source) => consume(callTemplateCompiler(SFC.ours, source).code))
  const against = (inputs, compile) =>
    compare({ ours, reference: passOver(inputs, (input) => consume(compile(input).code)) })
  return [
    { name: 'templates that all three take', value: templates.length, unit: '' },
    {
      name: 'compileTemplate, against fervid',
      target: 10,
      ...(await against(flat(templates.map(asFile)), compileFile)),
    },
    {
      name: "compileTemplate, against Vue 3's compiler-dom",
      ...(await against(templates, withVue3)),
    },
  ]
}
