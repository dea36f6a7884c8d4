// The fast path for simple expressions must never accept what the parser would not.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { acornTree } from './oracles.mjs'
import { isSimple, parse } from './probe.mjs'

const PIECES = String.raw`a b _v $1 this null typeof in new static async 0 1 1.5 01 1. 'a' "b'" '\n'
  '\1' '\u' ' ( ) ( ) [ ] { } , , : ? . ?. ... ! - + -- ++ * ** / // /* % < > <= << <!-- --> = == ===
  != && || & | ?? => ; a: __proto__: "__proto__": function(a){} é`
  .split(/\s+/)
  .concat([' ', '\n', '`${a}`', `'${'long '.repeat(8)}'`, 'aVeryLongName'.repeat(3)])

const { value } = fc.letrec((tie) => {
  const joined = (...parts) =>
    fc
      .tuple(...parts.map((part) => (part === 0 ? tie('value') : fc.constantFrom(...part))))
      .map((texts) => texts.join(''))
  return {
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('a', 'b.c', '1', "'a'", 'null', 'f()', '[]', '{}'),
      joined(0, ['+', ' - ', '&&', ' || ', '===', '<', '/', '*'], 0),
      joined(0, ['?'], 0, [':'], 0),
      joined(['(', '!(', '_s(', 'a.b(', '-('], 0, [')', ').c', ')(a)', ')?.c']),
      joined(['[', 'a['], 0, [',', '+'], 0, [']']),
      joined(['{a:', '{ "b": ', '{a,b:'], 0, [',c:'], 0, ['}', ',}']),
      joined(['(a=>', '((a,b)=>', '(function(b){return '], 0, [')', '})']),
    ),
  }
})

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom(...PIECES)), { maxLength: 2 })
const edited = (code, [at, cut, piece]) => {
  const start = at % (code.length + 1)
  return code.slice(0, start) + piece + code.slice(start + cut)
}
const TEXTS = fc
  .sample(fc.tuple(value, edits), { seed: 1, numRuns: Number(process.env.COUNT ?? 40000) })
  .map(([code, changes]) => changes.reduce(edited, code))

test('takes the expressions that templates are made of', () => {
  const usual = [
    'a',
    'this.a.b',
    ' a && !b ',
    "{ 'a-b': c === 1.5,\n d: [e, ] }",
    'a?.b[c](d) ? -1 : ""',
  ]
  for (const code of usual) assert.ok(isSimple(code), code)
})

test('accepts nothing but one valid expression', () => {
  const accepted = TEXTS.filter((code) => isSimple(code))
  for (const code of accepted) {
    const type = acornTree(code, 'expression')?.node.type
    assert.ok(type && type !== 'SequenceExpression' && !parse(code).isFragile, code)
  }
  assert.ok(accepted.length > TEXTS.length / 10 && accepted.length < TEXTS.length / 2)
})
