// A grammar of handlers that mostly run to their end in the world of world.mjs.
import { lines, often, words } from '../../compiler/ecma/programs.mjs'

// The first choice of each rule ends the recursion. Every loop counts down the world's fuel.
export const RULES = {
  variable: words('x x y z'),
  name: [
    ...words('n n s nil none o o p list f seen fail later counter'),
    ...often(8, '<variable>'),
  ],
  key: words('a a b self m absent length'),
  literal: [
    ...words(String.raw`1 0 2 -1 1.5 .5e1 0x1F 0b11 0o17 017 089 1_0 2n 0xFn true false null
      undefined NaN this '' 'a' '2' '\n\x41\u0042\u{1F600}\0\101\8\q' /a+/gi.source /[/]/.test(s)`),
    ...['`a${<value>}b${<value>}`', '`\\u0041\\``', 'f`a\\n${<value>}\\u`', 'o.m`${<value>}`'],
  ],
  object: [
    ...words('o o p o.self list s'),
    ...['<name>', '(<value>)', '[<items>]', '({<properties>})', 'seen(<value>)'],
  ],
  member: lines(`
    o.<key> ¦ <object>.<key> ¦ <object>.<key> ¦ <object>[<value>] ¦ <object>['<key>']`),
  chain: lines(`
    nil?.a ¦ <object>?.<key> ¦ <name>?.<key>.<key> ¦ <name>?.[<value>] ¦ <name>?.(<items>)
    <object>.<key>?.(<items>) ¦ <chain>.<key> ¦ <chain>(<items>) ¦ <chain>?.<key> ¦ (<chain>).<key>
    (<object>?.m)(<items>) ¦ <name>?.m(<items>)`),
  call: lines(`
    f() ¦ f(<items>) ¦ seen(<value>) ¦ seen(<value>) ¦ o.m(<items>) ¦ <member>(<items>) ¦ <name>(<items>)
    (f)(<items>) ¦ (o.m)(<items>) ¦ (0, o.m)(<items>) ¦ new Thing(<items>) ¦ new Thing ¦ new n(<items>)
    (<function>)(<items>) ¦ (<function>)(<items>) ¦ (<function>).call(<items>) ¦ (<function>).length
    [1, 2].map(<function>) ¦ new (function (x) { this.a = <value> })(<items>) ¦ shared(<items>)`),
  item: ['<value>', '<value>', '<value>', '<value>', '...list', '...<object>'],
  items: ['', '<item>', '<item>', '<item>, <item>', '<item>, <item>, <item>, <item>,'],
  property: lines(`
    a: <value> ¦ <key>: <value> ¦ <variable> ¦ n ¦ 'b': <value> ¦ 0x10: <value> ¦ 1.50: 1 ¦ [<value>]: <value>
    ...<object> ¦ m(<parameters>) {<body>} ¦ get a() {<body>} ¦ set a(x) {<body>} ¦ toString: f
    __proto__: <value> ¦ '__proto__': o ¦ ['__proto__']: <value> ¦ async m() {<body>} ¦ get: 1`),
  properties: ['', '<property>', '<property>, <property>', '<property>, <property>, <property>'],
  place: ['<variable>', '<variable>', ...words('n s fixed counter (n) <member> <member>')],
  target: [...often(4, '<place>'), '<pattern>'],
  pattern: lines(`
    [<place>] ¦ [] ¦ [, <target> = <value>] ¦ [<target>, <target>, ...<target>] ¦ {} ¦ {<variable>}
    {<variable> = <value>, <key>: <target>} ¦ {[<value>]: <target> = <value>, ...<place>}`),
  binding: [
    ...often(5, '<variable>'),
    ...lines(`
      [x, y] ¦ [, z = <value>] ¦ [x, ...y] ¦ {x} ¦ {a: y = <value>, ...z} ¦ {self: {a: x}} ¦ {[<value>]: z}`),
  ],
  parameters: lines(`
    x ¦ x ¦ /**/ ¦ x, y ¦ x, y, z ¦ a, x, y, z ¦ <binding> ¦ <binding> = <value> ¦ x, y = <value> ¦ x, ...y`),
  function: lines(`
    x => x ¦ (<parameters>) => (<value>) ¦ (<parameters>) => {<body>} ¦ function (<parameters>) {<body>}
    function y(<parameters>) { if (fuel()) {<body>} } ¦ function () { return [this, ...arguments] }
    async (<parameters>) => (<value>) ¦ async function (<parameters>) {<body>}`),
  operator: words('+ + - * / % ** < > <= >= << >> >>> == != === !== & | ^ && || ?? in instanceof'),
  assign: words('= = = = += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??='),
  operand: [
    ...often(4, '<name>'),
    ...words('<literal> <literal> <member> <chain> <call> <call> <call> (<value>) (<value>)'),
    ...['[<items>]', '[, <item>, , ]', '({<properties>})', '«<operand>»', '«later(<value>)»'],
  ],
  value: [
    ...often(8, '<operand>'),
    ...often(3, '<operand> <operator> <operand>'),
    ...lines(`
      <operand> + <operand> + <operand> ¦ <operand> - <operand> * <operand> + <operand>
      <operand> || <operand> && <operand> || <operand> ¦ <operand> ** <operand> ** <operand>
      <operand> ? <value> : <value> ¦ (<value>, <value>) ¦ <place> <assign> <value> ¦ <place> = <value>
      (<pattern> = <object>) ¦ ++<place> ¦ <place>-- ¦ !<operand> ¦ - <operand> ¦ + <operand> ¦ ~<operand>
      typeof <operand> ¦ typeof missing ¦ typeof (missing) ¦ missing ¦ void <operand> ¦ delete <member>
      delete <chain> ¦ delete <name>`),
  ],
  kind: words('let let const var'),
  jump: lines(`break ¦ continue ¦ break outer ¦ continue outer ¦ return <value>`),
  turn: ['<body>', '<body> if (<value>) <jump>; <body>', 'keep(() => [x, y, z]); <body>'],
  loop: lines(`
    while (fuel()) {<turn>} ¦ do {<turn>} while (fuel()) ¦ for (; fuel(); ) {<turn>}
    for (<kind> x = 0, y = () => x; fuel() && x < 3; x++) {<turn>} ¦ for (n = 0; ; n++) { if (!fuel()) break; <turn>}
    for (<kind> <binding> of list) {<turn>} ¦ for (<kind> x of <object>) { if (!fuel()) break; <turn>}
    for (<target> of [o, list]) {<turn>} ¦ for (<kind> y in <object>) {<turn>} ¦ for (<place> in p) {<turn>}`),
  statement: [
    ...often(5, 'seen(<value>);'),
    ...lines(`
      (<value>); ¦ ; ¦ <kind> <variable> = <value>; ¦ <kind> <binding> = <object>; ¦ let z; ¦ var x, y = <value>;
      {<body>} ¦ if (<value>) {<body>} ¦ if (<value>) seen(1); else {<body>} ¦ return <value>; ¦ return;
      throw <value>; ¦ outer: <loop> ¦ outer: <loop> ¦ outer: for (const z of [1, 2]) { <loop> seen(z) }
      block: { <body> if (<value>) break block; <body>} ¦ keep(() => [x, y, z]);
      switch (<value>) { case 1: <body> case <value>: <body> break; default: seen(0); case n: <body>}
      switch (n) { case 0: seen(0); case <value>: seen(1) } ¦ with (<object>) { seen(a); <body>}
      try {<body>} catch (<variable>) { seen(1); } ¦ try {<body>} catch { <body>} finally {<body>}
      try { throw o } catch (<binding>) {<body>} ¦ try {<body>} finally { seen(2) }`),
  ],
  body: ['', '<statement>', '<statement> <statement>', '<statement> <statement> <statement>'],
  handler: lines(`
    return <value> ¦ return <value> ¦ return <value> ¦ <body> <body> ¦ <body> return [x, y, z]
    seen(z(<items>)); <body> function z(<parameters>) { if (fuel()) {<body>} }`),
}

/** «…» marks where a program may wait. Inside a nested function that is not async, it is invalid. */
export const withoutAwait = (code) => code.replaceAll('«', '(').replaceAll('»', ')')
export const withAwait = (code) =>
  `return (async () => {${code.replaceAll('«', '(await ').replaceAll('»', ')')}})()`
