import assert from 'node:assert/strict'
import { test } from 'node:test'
import { parse as acorn } from 'acorn'
import ts from 'typescript'
import { isSimple, parse } from './probe.mjs'
import { lines, programs } from './programs.mjs'
import { typedPrograms } from './typed-programs.mjs'

const typed = (code, goal, options) => parse(code, goal, { ...options, isTS: true })
const wrap = (body) => `function _() {${body}\n}`

/** What TypeScript makes of a body, or undefined if its parser rejects it. */
function emitted(body) {
  const { outputText, diagnostics } = ts.transpileModule(wrap(body), {
    compilerOptions: { target: 'esnext', useDefineForClassFields: true },
    reportDiagnostics: true,
  })
  return diagnostics.length ? undefined : outputText
}

// A program without its spelling: no positions, parentheses or empty statements.
const meaning = (program) =>
  JSON.stringify(acorn(program, { ecmaVersion: 2025 }), (key, value) => {
    if (/^(start|end|raw)$/.test(key)) return undefined
    return Array.isArray(value) ? value.filter((each) => each?.type !== 'EmptyStatement') : value
  })

test('erases generated types as TypeScript does, and leaves the text written without them', () => {
  const generate = typedPrograms(Number(process.env.SEED ?? 1))
  const count = Number(process.env.COUNT ?? 1000)
  let same = 0
  for (let i = 0; i < count; i++) {
    const { typed: code, plain } = generate('statement')
    const expected = emitted(code)
    if (!expected) continue
    const { problem, text } = typed(code, 'handler')
    assert.equal(problem, undefined, code)
    assert.equal(meaning(wrap(text)), meaning(expected), code)
    // Now and then the pieces join to mean something else, as in `a < b > (c)`.
    if (!parse(plain, 'body').problem && meaning(wrap(plain)) === meaning(expected)) {
      assert.equal(text, plain, code)
      same++
    }
  }
  assert.ok(same > count * 0.8, `${same} of ${count}`)
})

test('leaves JavaScript as it is', () => {
  const { generate } = programs(3)
  let valid = 0
  for (let i = 0; i < 6000; i++) {
    // The comparison has it read for types too.
    const code = `a < b; ${generate('body')}`
    if (parse(code, 'body').problem) continue
    const { problem, text } = typed(code, 'handler')
    assert.deepEqual([problem, text], [undefined, code])
    valid++
  }
  assert.ok(valid > 1000)
})

test('keeps the meaning where erasing alone would change it', () => {
  for (const code of [
    ...lines(`a + b as T * c ¦ a < b as T + c as U * d ¦ a ** b as T ** c ¦ a == b as T * c
      return<T>x ¦ a+<T>+b ¦ 1!.toFixed() ¦ /a/!in b ¦ f(() => <T>{ a: 1 }) ¦ <T>function () {}()
      if (a) type X = 1; else b ¦ a?.b!.c ¦ (a?.b)!.c ¦ a ? (b): c => d : e ¦ a ? (b) : c => d as T
      a ? (b) : (c: T) => d => e ¦ a ? async (b): c => d : e ¦ f<<T>() => T>(a) ¦ a < b > c ¦ a<b>>c
      let a: A<B<C>>= 1 ¦ x = (a): (A | B) => a ¦ x = (a): ({ b: 1 }) => a ¦ async as T
      a ? (b) : c => (): T => d ¦ a as number < b`),
    'a as T\n(b)',
    'a as T\n[b] = c',
    'a as T\n`b`',
    'a\ntype X = 1\n;(b)',
    'a\ninterface X {}\n(b)',
    'return <T>\nx',
    'type\nX = a!',
    'a\n!b as T',
    'class A { a = 1\nprivate [b] = 2\nget: T\nc() {}\nd = 1\ndeclare e: T\n*f() {} }',
  ]) {
    const { problem, text } = typed(code, 'handler')
    assert.equal(problem, undefined, code)
    assert.equal(meaning(wrap(text)), meaning(emitted(code)), code)
  }
})

test("reads types in Vue's own grammars", () => {
  for (const [goal, code, expected] of [
    ['binding', 'x as string | undefined', 'x'],
    ['binding', `x as A | B | 'c' | -1 | [d] | { e } | (f) | typeof g | keyof H`, 'x'],
    ['binding', 'x as A | upper | B', 'x | upper | B'],
    ['binding', 'x as A | number(2)', 'x | number(2)'],
    ['binding', 'x satisfies A | string-case', 'x | string-case'],
    ['binding', 'x as A<b | c> | f(y as b | c)', 'x | f(y)'],
    ['binding', '(x as A) | number', '(x) | number'],
    ['binding', 'x! | Upper<T>(1)', 'x | Upper(1)'],
    ['binding', '(x): a | b => x', '(x) => x'],
    ['binding', '<T>{ a: 1 }', '{ a: 1 }'],
    ['text', '(size as number).toFixed(1)', '(size).toFixed(1)'],
    ['handler', 'a!.go', 'a.go'],
    ['handler', 'function <T>(this: Vue, e?: T): void {};', 'function (e) {};'],
    ['loop', '(a: T, i: number) in b as T[]', '(a, i) in b'],
    ['loop', '{ a }: T of b!', '{ a } of b'],
    ['parameters', '{ a }: { a: T } = {}', '{ a } = {}'],
  ]) {
    const { problem, text } = typed(code, goal)
    assert.deepEqual([problem, text], [undefined, expected])
    assert.match(parse(code, goal).problem, /looks like TypeScript.*isTS/, code)
  }
  assert.ok(isSimple('f<T>(a)') && !isSimple('f<T>(a)', true))
})

test('names what is wrong with types', () => {
  for (const [code, culprit, cause] of [
    ['enum A { b }', 'enum', 'more than types'],
    ['const enum A { b }', 'const', 'more than types'],
    ['namespace A {}', 'namespace', 'more than types'],
    ['class A { constructor(private a) {} }', 'private', 'more than types'],
    ['a as', 'as', 'a type is missing'],
    ['a as A<B', 'B', 'never closed'],
    ['f(a: T)', 'a', 'use as'],
    ['[a: T] = b', 'a', 'use as'],
    ['a ? (b) : c => f(d: T)', 'd', 'use as'],
    ['let a: T; let a', 'a', 'declared twice'],
  ]) {
    const result = typed(code, 'body')
    assert.ok(result.problem?.includes(cause), `${code}: ${result.problem}`)
    assert.equal(result.culprit, culprit, code)
  }
})

test('types count against the depth limit', () => {
  for (const pair of lines('A< > ¦ ( ) ¦ [ ] ¦ {a: } ¦ A[ ] ¦ `${ }` ¦ (a: )=>T')) {
    const [open, close] = pair.split(' ')
    const nested = (depth) => typed(`a as ${open.repeat(depth)}T${close.repeat(depth)}`)
    assert.equal(nested(256).problem, undefined, pair)
    assert.ok(nested(257).isTooDeep && nested(100000).isTooDeep, pair)
  }
  assert.ok(typed(`${'declare '.repeat(100000)}let a`, 'body').isTooDeep)
})

// Each of these would not end if anything were tried twice at each level.
test('takes long chains, and guesses inside guesses', () => {
  for (const link of ['T|', '()=>', 'keyof ', 'A extends B?C:', 'T as '])
    assert.equal(typed(`a as ${link.repeat(100000)}T`).text, 'a', link)
  for (const link of ['a?(b):c=>', 'a?(b):(c)=>', 'a<', 'a<b,', 'a?(b):c=>[']) {
    const code = `${link.repeat(80)}x!${link.endsWith('[') ? ']'.repeat(80) : ''}`
    assert.equal(typed(code).problem, undefined, link)
  }
})
