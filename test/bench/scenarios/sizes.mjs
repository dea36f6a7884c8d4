// Sizes apart, so that neither a fixed cost a call nor a cost that grows can hide in the corpus.
import { consumeCode, median } from '../measure.mjs'
import { compareCompilers, corpusTemplates, flat } from '../sides.mjs'

function joined(templates, length) {
  let content = ''
  for (const template of templates) if (content.length < length) content += template
  return flat([`<div>${content}</div>`])
}

export default async function () {
  const templates = corpusTemplates()
  const middle = median(templates.map(({ length }) => length))
  const groups = {
    'under 200 bytes': templates.filter((template) => Buffer.byteLength(template) < 200),
    'of median size': templates.filter(({ length }) => Math.abs(length - middle) < middle / 5),
    'of 1 MB': joined(templates, 1e6),
  }
  const rows = []
  for (const [size, inputs] of Object.entries(groups)) {
    const times = await compareCompilers(inputs, (compiler, template) =>
      consumeCode(compiler.compile(template)),
    )
    const target = inputs.length === 1 ? 25 : undefined
    rows.push({ name: `compile, templates ${size}`, target, ...times })
  }
  return rows
}
