import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { acornTree, engineAccepts } from './oracles.mjs'
import { parse } from './probe.mjs'
import { programs } from './programs.mjs'

const cases = (text) => text.trim().split(/\s*(?:\n| ¦ )\s*/)

describe('agrees with acorn, or else with the engine', () => {
  const RULES = [
    ['expression', 'expression', 20000],
    ['expression', 'regex', 12000],
    ['expression', 'class', 10000],
    ['body', 'body', 30000],
    ['arguments', 'elements', 5000],
    ['parameters', 'parameters', 6000],
  ]
  for (const [goal, rule, count] of RULES)
    test(`on generated and mutated ${rule}`, () => {
      const { generate, mutate } = programs(count)
      let valid = 0
      for (let i = 0; i < count; i++) {
        const code = i % 3 ? generate(rule) : mutate(generate(rule))
        const { problem } = parse(code, goal)
        valid += !problem
        if (!problem !== Boolean(acornTree(code, goal)))
          assert.equal(!problem, engineAccepts(code, goal), `${JSON.stringify(code)}: ${problem}`)
      }
      assert.ok(valid > count / 5 && valid < count * 0.9, `${valid} of ${count} are valid`)
    })
})

test('accepts rare but valid code', () => {
  for (const code of cases(String.raw`
    async function f() { for await (async of a); } ¦ for (var a = 1 in b); ¦ let ¦ let in a
    try {} catch (e) { var e } ¦ { function f() {} function f() {} } ¦ a: b: for (;;) continue a
    ({ __proto__: a, __proto__: b } = c) ¦ (a?.b).c = 1 ¦ a?.5:1 ¦ (-a) ** b ¦ a ?? (b || c)
    class A { static get #a() {} static set #a(b) {} f() { #a in this } } ¦ new new.target()()
    /\p{Script=Greek}[[a-z]--[aeiou]]/v ¦ /(?<a>.)|(?<a>.)/ ¦ function f() { 'use strict' } 010
    if (a) function f() { 'use strict' } ¦ function f(a, a) {} ¦ a = b ? (c) => d : e ¦ async (a, ...b) ¦ import('a', b,)`))
    assert.equal(parse(code, 'body').problem, undefined, code)
})

test('names the cause, and blames the text at fault', () => {
  for (const [code, culprit, cause, goal] of [
    ['', '', 'a value is missing'],
    ['a +', '+', 'a value is missing'],
    ['a b', 'b', 'an operator or a comma is missing'],
    ['a ? b', 'b', 'a colon is missing'],
    ['{ a-b: 1 }', '-', 'a colon is missing'],
    ['a.', '.', 'a name is missing'],
    ['f(a', 'a', 'a bracket is never closed'],
    ['a)', ')', 'a closing bracket matches nothing'],
    ['a; b', ';', 'a semicolon'],
    ['class.name', '.', 'out of place'],
    ['default', 'default', 'a reserved word'],
    ['a + “b”', '“', 'a character'],
    ['a + 😀', '😀', 'a character'],
    ["f('a)", "'a)", 'a string is not closed'],
    ['`a', '`a', 'a template literal'],
    ['/a/b', '/a/b', 'a regular expression is malformed'],
    ['/a', '/a', 'a regular expression is not closed'],
    ['a /* b', '/*', 'a comment'],
    ["'C:\\users'", '\\u', 'an escape'],
    ['10px', '10p', 'a number'],
    ['f() = 1', 'f()', 'cannot be assigned'],
    ['a?.b = 1', 'a?.b', 'cannot be assigned'],
    ['{ a = 1 }', '=', 'use a colon'],
    ['a || b ?? c', '??', 'add parentheses'],
    ['-a ** b', '**', 'add parentheses'],
    ['this.#a', '#a', 'not declared'],
    ['a, b.c', 'b.c', 'only names', 'parameters'],
    ['let a; let a', 'a', 'declared twice', 'body'],
    ['break', 'break', 'outside', 'body'],
  ]) {
    const result = parse(code, goal)
    assert.ok(result.problem?.includes(cause), `${code}: ${result.problem}`)
    assert.equal(result.culprit, culprit, code)
  }
})

test('marks text that pasting could break', () => {
  for (const code of ['a // b', 'a <!-- b\n', 'a\n--> b\n', 'let a', 'const a = 1', 'class A {}'])
    assert.ok(parse(code, 'body').isFragile, code)
  for (const code of ['a // b\n', 'a --> b', 'var a', '{ let a }', '() => { let a }', '"//"'])
    assert.ok(!parse(code, 'body').isFragile, code)
})

test('rejects what only engines do', () => {
  for (const code of cases(`try{}catch([let]){} ¦ try{}catch({let}){} ¦ try{}catch({a:[...let]}){}
    (class{static a=await}) ¦ (class{static a={await}}) ¦ (class{static a=(await)=>1})`)) {
    assert.ok(!engineAccepts(code, 'body'), code)
    assert.match(parse(code, 'body').problem, /reserved word/, code)
  }
  for (const code of cases('try{}catch(let){} ¦ (class{a=await}) ¦ (class{static a=()=>await})'))
    assert.equal(!parse(code, 'body').problem, engineAccepts(code, 'body'), code)
})

test('counts each kind of nesting once against the limit', () => {
  for (const pair of cases(`( ) ¦ [ ] ¦ f( ) ¦ a[ ] ¦ { } ¦ \`\${ }\` ¦ a=> ¦ a? :b ¦ if(a) ¦ if(a){ }
    (a= )=>a ¦ while(a) ¦ function\tf(){ } ¦ a=class\textends\t(_ ){}`)) {
    const [open, close = ''] = pair.replace('_', '').split(' ')
    const levels = open.includes('class') ? 2 : 1
    const nested = (depth) => parse(`${open.repeat(depth)}a${close.repeat(depth)}`, 'body')
    const deepest = nested(256 / levels)
    assert.ok(!deepest.isTooDeep, pair)
    assert.ok(nested(256 / levels + 1).isTooDeep, pair)
    assert.ok(nested(100000).isTooDeep, pair)
  }
})

test('takes chains of any length', () => {
  for (const link of cases(`a+ ¦ a** ¦ a= ¦ a?b: ¦ a, ¦ a. ¦ a()?. ¦ ! ¦ new\t_ ¦ yield\t_ ¦ a;
    if(a)b;else\t_`)) {
    const code = `function* f() { ${link.replace('_', '').repeat(100000)}a }`
    assert.equal(parse(code, 'body', { depthLimit: 4 }).problem, undefined, link)
  }
})
