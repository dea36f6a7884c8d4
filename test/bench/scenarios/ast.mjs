import { consume, consumeCode } from '../measure.mjs'
import { compareCompilers, corpusTemplates } from '../sides.mjs'

// Reads every field of everything under `value`, without following the links that lead back up.
function consumeTree(value, node) {
  if (typeof value === 'string') return consume(value)
  if (typeof value !== 'object' || value === null || value === node) return 1
  let total = 0
  if (Array.isArray(value)) {
    for (const item of value) total += consumeTree(item, node)
  } else {
    const owner = value.type === 1 ? value : node
    for (const key in value) if (key !== 'parent') total += consumeTree(value[key], owner)
  }
  return total
}

export default async function () {
  const times = await compareCompilers(corpusTemplates(), (compiler, template) => {
    const result = compiler.compile(template)
    return consumeCode(result) + consumeTree(result.ast)
  })
  return [{ name: 'compile with the whole AST read', target: 8, ...times }]
}
