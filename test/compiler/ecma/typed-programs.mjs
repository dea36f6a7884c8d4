// Seeded TypeScript. What lies between « and » is types alone, so each text has a twin without them.
import { lines, often, programs, words } from './programs.mjs'

const RULES = {
  name: words('a b c type as is declare abstract readonly namespace number of'),
  plain: words('a b c'),
  key: words(`a b if get new readonly 'x' 1 [a.b]`),
  leaf: words(`T U A.B string number any unknown never void null undefined this true 1 -1 1n 'a' "|"
    \`a\` object symbol type out`),
  primary: [
    ...often(6, '<leaf>'),
    ...lines(`
      (<type>) ¦ <primary>[] ¦ <primary>[<type>] ¦ A‹<types>› ¦ A.B‹<types>› ¦ typeof a.b ¦ typeof a‹<type>›
      [] ¦ [<tuple>] ¦ {} ¦ { <members> } ¦ import('a').B‹<type>› ¦ typeof import('a') ¦ \`a\${<type>}b\`
      { [K in <type>]: <type> } ¦ { -readonly [K in keyof T as <type>]+?: <type>; }`),
  ],
  tuple: lines(
    '<type> ¦ <type>, <tuple> ¦ (<type>)? ¦ ...<primary> ¦ a: <type>, b?: <type>, ...c: T[]',
  ),
  member: lines(`<key>: <type> ¦ <key>?: <type> ¦ readonly <key>: <type> ¦ [k: string]: <type>
    <key><generics>(<signature>): <type> ¦ (<signature>): <type> ¦ new (): T ¦ get a(): T ¦ a`),
  members: ['<member>', '<member>; <members>', '<member>, <members>', '<member>;', 'a: T\n b: U'],
  union: [
    ...often(4, '<primary>'),
    ...lines(`<primary>·|·<union> ¦ <primary> & <union> ¦ keyof <primary> ¦ readonly <primary>[]
      unique symbol`),
  ],
  type: [
    ...often(9, '<union>'),
    ...lines(`
      | <union> ¦ <generics>(<signature>) => <returned> ¦ new (<signature>) => <type> ¦ abstract new () => T
      <primary> extends <union> ? <type> : <type> ¦ T extends [infer U extends string] ? U : <type>
      T extends infer U extends string ? U : <type> ¦ T extends (a: infer U) => infer R ? R : <type>`),
  ],
  types: ['<type>', '<type>', '<type>,·<types>'],
  returned: [...often(5, '<type>'), 'a is <type>', 'asserts a', 'asserts this is <type>'],
  signature: lines(`a: T ¦ a ¦ a?: <type> ¦ a: <type>, b: <type> ¦ ...a: <type> ¦ this: T
    { a, b: [c] }: <type> ¦ [a, ...b]: T`).concat(''),
  generics: ['', '', ...lines('‹T› ¦ ‹T,› ¦ ‹const T extends <union>, U = <type>›')],
  annotation: ['', '«: <type>»', '«: <type>»'],
  parameters: [
    '',
    ...lines(`a<annotation> ¦ a«?»<annotation>, b<annotation> = <value> ¦ ...a<annotation>
      { a, b = 1 }<annotation>, [c]<annotation> = []`),
  ],
  head: ['«<generics>»(<parameters>)', '«<generics>»(<parameters>)«: <returned>»'],
  operand: [
    ...often(5, '<name>'),
    ...lines(`
      1 ¦ 'x' ¦ (<value>) ¦ (<value>) ¦ [<value>, <value>] ¦ ({ a: <value>, m<head> {} }) ¦ \`\${<value>}\`
      <callee>.b ¦ <callee>?.b«!».c ¦ <callee>«!» ¦ <callee>«!»[<value>] ¦ <callee>«‹<types>›»(<value>)
      <callee>?.«‹<type>›»() ¦ (new A«‹<types>›») ¦ new A«‹<type>›»(<value>) ¦ a«‹<type>›»\`a\`
      (a«‹<types>›») ¦ (function<head> {<body>}) ¦ (async function* f(«this: T, »a) {}) ¦ (<class>)`),
  ],
  callee: ['a', 'a', 'a.b', '(<value>)', 'f(<value>)'],
  operator: words('+ - * < > <= == && | & in <<'),
  value: [
    ...often(5, '<operand>'),
    ...lines(`
      <operand>« as <type>» ¦ <operand>« satisfies <type>» ¦ <operand>« as const» ¦ «‹<type>›»<callee>
      <operand>« as any as T[]» <operator> <operand> ¦ <operand> <operator> <operand> ¦ !<operand>
      <operand> ? <value> : <value> ¦ a ? (b) : <value> ¦ a ? (b) : c => <operand> ¦ (a« as <type>») = <value>
      a«!» += <value> ¦ (a.b« as any»)++ ¦ [a« as any», b«!»] = c ¦ <head> => <value> ¦ async <head> => {<body>}`),
  ],
  field:
    lines(`a<annotation>; ¦ «private »b«?»<annotation> = <value>; ¦ static «readonly »c«!: <type>»;
    «public »async m<head> {} ¦ «m<generics>(a: T): U; »m(a) {} ¦ «declare d: <type>; »e; ¦ «[k: string]: T; »e;
    «protected override »get a()«: <type>» {} ¦ m«?»() {} ¦ «abstract m(): void; »e;`),
  class: lines(`class { <field> <field> } ¦ class A«<generics>» extends B«‹<types>›» { <field> }
    class« implements I‹T›, J.K» { <field> }`),
  statement:
    lines(`f(<value>); ¦ a = <value>; ¦ { let x<annotation> = <value>, y«!: <type>»; } ¦ return <value>;
    «type X<generics> = <type>; »f(); ¦ «interface X<generics> extends Y { <members> } »f();
    «declare const x: <type>; »f(); ¦ { «function g(a: T): U; »function g<head> {} } ¦ { «abstract »class X {} }
    try {} catch (e«: unknown») {} ¦ for (const x of <value>) f(); ¦ switch (a) { case (b): <statement> }`),
  body: ['', '<statement>', '<statement>', '<statement> <statement>'],
}

/** Returns a function from a rule to `{ typed, plain }`. */
export function typedPrograms(seed) {
  const { generate } = programs(seed, RULES)
  return (rule) => {
    const text = generate(rule).replaceAll('‹', '<').replaceAll('›', '>')
    return { typed: text.replace(/[«»]/g, ''), plain: text.replace(/«[^»]*»/g, '') }
  }
}
