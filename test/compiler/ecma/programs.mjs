// Seeded JavaScript from a grammar that ignores context on purpose, so that much of what it makes
// breaks one early-error rule. `<rule>` expands; `·` is a space that may be a comment or line break.

export const words = (text) => text.trim().split(/\s+/)
export const lines = (text) => text.trim().split(/\s*(?:\n| ¦ )\s*/)
export const often = (count, choice) => Array(count).fill(choice)

// The first choice of each rule ends the recursion.
const RULES = {
  name: [...words('a b c').flatMap((name) => often(9, name)), '<oddName>', '<oddName>'],
  oddName: words(String.raw`async await yield let static of get set eval arguments package é $ _1
    \u0061 \u{62} l\u0065t aw\u0061it \u0069f 𠮷 a‍ undefined enum`),
  key: [
    ...often(6, '<name>'),
    ...words(`if class __proto__ '__proto__' constructor 'constructor' prototype get set async
      static 1 1n 010 'x' [<value>]`),
  ],
  number: words(`1 0 1.5 .5 5. 1e3 1E-3 0x1F 0o17 0b11 1n 0n 0xFn 1_000 017 089 08.5 0.0_1 1 2 3
    1_ 1__0 0_1 1e 0x 0b2 01n 1.5n 1a 0o8 07.5 1._1 1e_1 0x_1`),
  text: [
    ...words(String.raw`x x x x y \n \x41 \u0041 \u{1F600} \0 \\ \' $ { } // /* \1 \8 \00 \xg \u1
      \u{110000} \u{} 😀`),
    ...['', ' ', '\\\n', '\\\r\n', '\u2028'],
  ],
  term: words(String.raw`a a b . \d \w \b \B ^ $ | \1 \2 \0 \01 \k<n> \k \cA \c \x41 \x \u0041
    \u{61} \u \p \- \/ \a { } ] 😀 a* a+? a{1} a{1,} a{1,2} a{2,1} a{,1} * ? {1} ( )
    (<terms>) (?:<terms>)+ (?=<terms>) (?!<terms>)* (?<=<terms>) (?<!<terms>)? (?<n><terms>)
    (?<1>a) (?i:a) (?i-s:a) (?-:a) (?ii:a) (?g:a) (?) [<range>] [^<range><range>] [<range>-]`),
  range: words(String.raw`a a-z z-a / ( \] \d \d-a a-\w \b \B \- \0-\7 \8 \x41-\x5A \n-\t \cA-\cZ
    \c1 \c-a 😀-😁 \uD83D\uDE00-\uD83D\uDE01 \u{61}-b -`),
  terms: ['<term>', '<term><term>', '<term><term><term>'],
  regex: ['/a/', ...words('g u u iu dgimsy').map((flags) => `/<terms>/${flags}`), '/<terms>/'],
  literal: [
    ...words(`1 this null true 'x' <number> <regex> '<text>' "<text><text>" new.target`),
    ...lines('/a/gg ¦ /a/uv ¦ /=/ ¦ `<text>` ¦ `<text>${<expression>}<text>`'),
  ],
  operand: [
    ...often(14, '<name>'),
    ...often(4, '<literal>'),
    ...lines(`
      (<expression>) ¦ (<value>) ¦ [<elements>] ¦ {<properties>} ¦ <function> ¦ <class>
      <operand>·.<key> ¦ <operand>.b ¦ <operand>?.b ¦ <operand>[<expression>] ¦ <operand>?.[<value>]
      <operand>·(<elements>) ¦ <operand>?.(<elements>) ¦ <operand>\`<text>\` ¦ <operand>.#p
      new·<operand> ¦ new <operand>(<elements>) ¦ super.a ¦ super(<elements>) ¦ import(<elements>)`),
  ],
  prefix: words('! ~ + - typeof void delete await ++ --'),
  operator: words('+ - * / % ** < > <= >= << >> >>> == != === !== & | ^ && || ?? in instanceof'),
  assign: words('= = = = = += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??='),
  value: [
    ...often(14, '<operand>'),
    ...lines(`
      <prefix>·<value> ¦ <operand>·++ ¦ <value>·<operator>·<value> ¦ <operand> <operator> <value>
      <value>·?·<value>·:·<value> ¦ <target>·<assign>·<value> ¦ <target> = <value> ¦ #p in <operand>
      <arrow> ¦ <arrow> ¦ async·<arrow> ¦ yield ¦ yield·<value> ¦ yield·*<value> ¦ await <operand>`),
  ],
  expression: [...often(6, '<value>'), '<value>,·<expression>'],
  element: [...often(5, '<value>'), '...<value>'],
  elements: ['', '<element>', '<element>', '<element>, <elements>', ',<elements>'],
  modifier: [...often(4, ''), 'async·', '*', 'async *', 'get·', 'set·'],
  property: lines(`<name> ¦ <key>: <value> ¦ <key>: <value> ¦ ...<value> ¦ <name> = <value>
    <modifier><key>(<parameters>) {<body>}`),
  properties: ['', '<property>', '<property>,·<properties>'],
  target: [...often(6, '<name>'), '<operand>', '(<target>)', '[<slots>]', '{<fields>}'],
  slot: [...often(4, '<target>'), '<target> = <value>', '...<target>'],
  slots: ['', '<slot>', '<slot>', '<slot>, <slots>'],
  field: lines('<name> ¦ <name> = <value> ¦ <key>: <slot> ¦ ...<target>'),
  fields: ['', '<field>', '<field>, <fields>'],
  parameters: ['', '<name>', '<slots>', '<slots>'],
  arrow: lines(`<name>·=> <value> ¦ (<parameters>)·=> <value> ¦ (<parameters>) => {<body>}`),
  head: lines('function ¦ function ¦ function* ¦ async·function ¦ async function*'),
  function: ['<head>(<parameters>) {<body>}', '<head> <name>(<parameters>) {<body>}'],
  memberKey: words('<key> <key> #p #p #q constructor #constructor'),
  member: lines(`<memberKey>; ¦ <memberKey>·<member> ¦ <memberKey> = <value>; ¦ static·<member>
    <modifier><memberKey>(<parameters>) {<body>} ¦ <modifier><memberKey>(<parameters>) {<body>}
    static {<body>} ¦ get #p() {} ¦ set #p(a) {} ¦ constructor() {<body>} ¦ ;`),
  members: ['', '<member>', '<member>·<members>', '#p; <members>'],
  class: lines(
    'class {<members>} ¦ class <name> {<members>} ¦ class extends <operand> {<members>}',
  ),
  kind: words('var var let const'),
  variable: lines('<name> ¦ <name> = <value> ¦ <target> = <value> ¦ <variable>, <variable>'),
  each: lines('<target> ¦ <kind> <target> ¦ <kind> <variable>'),
  end: [';', ';', ';', '\n', ''],
  statement: [
    ...often(5, '<expression><end>'),
    ...often(4, '<kind>·<variable><end>'),
    ...lines(`
      {<body>} ¦ {<body>} ¦ ; ¦ <function> ¦ <head> <name>() {} ¦ <class> ¦ debugger<end>
      if (<expression>) <statement> ¦ if (a) <statement>·else <statement> ¦ with (a) <statement>
      while (<value>) <statement> ¦ do <statement> while (a)<end> ¦ for (;;) <statement>
      for (<each>; <value>; <value>) <statement> ¦ for (<each> in <expression>) <statement>
      for (<each> of <expression>) <statement> ¦ for await (<each> of a) <statement>
      <name>: <statement> ¦ a: while (b) {<body>} ¦ break<end> ¦ continue<end> ¦ break·<name><end>
      continue·<name><end> ¦ return<end> ¦ return·<expression><end> ¦ throw·<expression><end>
      switch (a) { case <value>: <body> default: <body>} ¦ switch (a) { default: default: }
      try {<body>} catch (<target>) {<body>} ¦ try {} catch {<body>} finally {} ¦ try {} finally {}`),
  ],
  statements: [
    '',
    '<statement>',
    '<statement>',
    '<statement> <statements>',
    '<statement> <statements>',
  ],
  body: [...often(9, '<statements>'), `'use strict'<end><statements>`, `'<text>';<body>`],
}

const SPACES = [...often(12, ' '), '\n', '/**/', '/*\n*/', '//\n', '\t', '\xa0', '\u2028', '\ufeff']
const TOKENS =
  words(`( ) [ ] { } , ; : . ... ? ?. = => * / \` ' " \\ # @ + ++ < - --> <!-- a 1 in of
  async await yield let new function class static get`)

/** A source of programs: `generate(rule)` and `mutate(text)`. */
export function programs(seed, rules = RULES) {
  const below = (count) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0
    return Math.floor((seed / 2 ** 32) * count)
  }
  const pick = (choices) => choices[below(choices.length)]

  function generate(rule, depth = 3 + below(7)) {
    const choice = depth > 0 ? pick(rules[rule]) : rules[rule][0]
    return choice.replace(/<(\w+)>|·/g, (whole, inner) => {
      if (!inner) return pick(SPACES)
      return inner in rules ? generate(inner, depth - 1) : whole
    })
  }

  function mutate(text) {
    const parts = text.match(/\w+|[^]/gu) ?? []
    const added = below(3) ? [pick(below(2) ? TOKENS : parts)] : []
    parts.splice(below(parts.length + 1), added.length ? below(2) : 1, ...added)
    return parts.join('')
  }

  return { generate, mutate }
}
