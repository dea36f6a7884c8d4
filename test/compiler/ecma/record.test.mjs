import assert from 'node:assert/strict'
import { test } from 'node:test'
import { acornTree } from './oracles.mjs'
import { outlineOfNode, outlineOfTerm, sketch, treeOf } from './outline.mjs'
import { parse } from './probe.mjs'
import { programs } from './programs.mjs'

test("the terms are acorn's tree, with its spans", () => {
  const { generate } = programs(7)
  const kinds = new Set()
  for (let i = 0; i < 16000; i++) {
    const code = i % 2 ? generate('body') : `(${generate(i % 8 ? 'expression' : 'class')}\n)`
    const record = parse(code, 'body')
    const tree = !record.problem && acornTree(code, 'body')
    if (!tree) continue
    const terms = record.terms()
    const statements = tree.node.body.body.filter(({ type }) => type !== 'EmptyStatement')
    assert.deepEqual(
      treeOf(terms).parts.map(outlineOfTerm),
      statements.map((node) => outlineOfNode(node, tree.offset)),
      code,
    )
    for (const { kind } of terms) kinds.add(kind)
  }
  assert.ok(kinds.size > 60, [...kinds].join())
})

test('every pair of binary operators groups as in acorn', () => {
  const signs = '?? || && | ^ & == != === !== < <= > >= in instanceof << >> >>> + - * / % **'
  for (const first of signs.split(' '))
    for (const second of signs.split(' ')) {
      const code = `a ${first} b ${second} c`
      const record = parse(code)
      const tree = acornTree(code, 'expression')
      assert.equal(!record.problem, Boolean(tree), code)
      if (tree)
        assert.equal(outlineOfTerm(treeOf(record.terms())), outlineOfNode(tree.node, tree.offset))
    }
})

test("reads Vue's own grammars", () => {
  for (const [goal, code, expected] of [
    ['binding', 'a | my-f | b.c (1, d | e)', 'filter(filter(a my-f) b.c 1 binary(d e))'],
    ['binding', 'a || b | f', 'filter(binary(a b) f)'],
    ['binding', 'a ? b : c | f()', 'filter(conditional(a b c) f)'],
    ['binding', 'x => x | f', 'filter(function(list(x) x) f)'],
    [
      'binding',
      '`${a | b}` /* | */ | /* c */ f // d',
      'filter(template(chunk() binary(a b) chunk()) f)',
    ],
    ['binding', 'f(.../=|/.exec(s)) | g', 'filter(call(f spread(call(member(/=|/ exec) s))) g)'],
    ['expression', 'a | b', 'binary(a b)'],
    ['text', 'a, ...b | f', 'filter(list(a spread(b)) f)'],
    ['text', ' a ', 'a'],
    ['text', 'a,', 'list(a)'],
    ['text', '', 'list()'],
    ['handler', 'a.b', 'body(statement(member(a b)))'],
    ['handler', 'a(); b', 'body(statement(call(a)) statement(b))'],
    ['handler', 'function () {};;', 'body(statement(function(() {})))'],
    ['handler', 'function f() {}', 'body(statement(function(f () {})))'],
    ['handler', 'function f() {} f()', 'body(function(f () {}) statement(call(f)))'],
    ['handler', '{ a: 1, b: 2 }', 'body(statement(object(property(a 1) property(b 2))))'],
    ['loop', 'a in b.c', 'loop(list(a) member(b c))'],
    ['loop', 'of of of', 'loop(list(of) of)'],
    ['loop', 'a, i in b in c', 'loop(list(a i) binary(b c))'],
    ['loop', '([a], i = 1)\nof 3', 'loop(list(array_pattern(a) default(i 1)) 3)'],
  ])
    assert.equal(sketch(parse(code, goal)), expected, code)
  for (const [goal, ...codes] of [
    ['binding', 'a |', 'a | f g', 'a | "f"', 'a | f(1).b', 'a ? b | f : c', 'a |= b', '| f'],
    ['text', 'a, | f'],
    ['handler', 'function () {} f()'],
    ['loop', 'a', '(a)in b', 'a in(b)', 'a.b in c', 'a in ', '(a), b in c'],
  ])
    for (const code of codes) assert.ok(parse(code, goal).problem, code)
})

test('exports the names that parameters declare, and no others', () => {
  for (const [goal, code] of [
    ['parameters', '{ a, x: [b = (y) => y + z] }, c = a'],
    ['loop', '({ a, x: [b = (y) => y + z] }, c = a) in a'],
  ]) {
    const names = parse(code, goal)
      .terms()
      .filter(({ kind }) => kind === 'name')
    const having = (flag) =>
      names.flatMap(({ flags, start }) => (flags.includes(flag) ? code[start] : [])).join('')
    assert.equal(having('is_exported'), 'abc')
    assert.equal(having('is_local'), 'abyyca')
  }
})
