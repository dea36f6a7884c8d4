// What acorn and this engine make of a text, for each goal of the parser.
import { parse } from 'acorn'

// The line breaks end any comment. Text that closes the brackets itself shows in the tree's shape.
const WRAPPERS = {
  expression: (code) => `[(${code}\n)]`,
  arguments: (code) => `f(${code}\n)`,
  parameters: (code) => `(function(${code}\n){})`,
  body: (code) => `(function(){${code}\n})`,
}

const WHOLE = {
  expression: ({ elements }) => elements?.length === 1 && elements[0].expression,
  arguments: (node) => node.type === 'CallExpression' && node.callee.name === 'f' && node,
  parameters: ({ expression }, code) => expression?.body?.start === code.length + 25 && expression,
  body: ({ expression }) => expression?.type === 'FunctionExpression' && expression,
}

/** acorn's node for the text, or undefined. Its offsets count from `offset` before the text. */
export function acornTree(code, goal) {
  try {
    const source = `function _(){${WRAPPERS[goal](code)}}`
    const { body } = parse(source, { ecmaVersion: 2025, preserveParens: true })
    const statements = body[0].body.body
    const node = body.length === 1 && statements.length === 1 && statements[0].expression
    const whole = node && WHOLE[goal](node, code)
    return whole ? { node: whole, offset: 13 + WRAPPERS[goal]('§').indexOf('§') } : undefined
  } catch {
    return undefined
  }
}

export function engineAccepts(code, goal) {
  try {
    if (goal === 'parameters') new Function(code, '')
    else if (goal === 'body') new Function(code)
    else
      new Function(`f[${goal === 'arguments' ? '0' : code}\n];[${code}\n];${WRAPPERS[goal](code)}`)
    return true
  } catch {
    return false
  }
}
