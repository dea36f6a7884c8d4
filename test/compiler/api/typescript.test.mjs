// A template with types compiles as the same template without them. Types lie between « and ».
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { decode } from '@jridgewell/sourcemap-codec'
import { compile, inspect, parseComponent, ssrCompile } from '../../../dist/index.js'
import { typedPrograms } from '../ecma/typed-programs.mjs'
import { loadCorpus } from '../../support/corpus.mjs'

const require = createRequire(import.meta.url)
const sfc = require('../../../dist/compiler-sfc.js')
const Vue = require('vue/dist/vue.runtime.common.prod.js')

const twins = (text) => ({ typed: text.replace(/[«»]/g, ''), plain: text.replace(/«[^»]*»/g, '') })

const PLACES = `
  <p>a {{ (size« as number»).toFixed(1) }} b {{ c«!» | f(d« as T») }}</p>
  <p>{{ f«<string>»(a) }} and {{ a« as Array<B<C> | D>» }}<b>e</b></p>
  <p :t="x« as string | undefined»" :u.prop="y« satisfies T» | upper" v-bind="o« as any»"/>
  <p :class="[a« as string», { b: c«!» }]" :style="s« as S»" class="x" style="top: 0" :key="k«!»" :ref="r«!»"/>
  <p v-if="a«!»">1</p><p v-else-if="b« as boolean»">2</p><p v-else v-show="c«!»">3</p>
  <p v-text="a«!»"/><p v-html="b« as string»"/><p v-own:a.b="c« as T»" v-once/>
  <p @click="a«!».go" @a="(b« as any»).go" @b="go«<T>»(1)" @c.stop.enter="go« as F»" v-on="all«!»" @[e«!»]="f«!»"/>
  <p @a="(e«: Event»)«: void» => go(e)" @b="function «<T>»(«this: V, »e«?: T») { go(e«!») }" @c="async «<T,>»(e«: T») => a"/>
  <p @a="«type N = number; »const n«: N» = +$event«!»; a = n" @b="(a« as any») = 1" @c="a«!»++"/>
  <p v-for="(a«: T», i«: number») in list« as T[]»" :key="a«!».id">{{ i }}</p><p v-for="{ a }«: T» of b«!»">{{ a }}</p>
  <x-a v-slot="{ a }«: { a: T }»">{{ a }}</x-a><x-a><template #[n«!»]="p«: P» = {}" v-if="c«!»">{{ p }}</template></x-a>
  <x-a><p slot-scope="p«: P»" :slot="n« as string»">{{ p }}</p></x-a><x-a><template scope="p«: P»">{{ p }}</template></x-a>
  <x-a :[k«!»]="z«!»"/><slot :name="n«!»" :a="b« as T»" v-bind="c«!»"/><component :is="c« as C»"/>
  <input v-model="a«!».b"><input v-model.trim="(a« as any»)[k«!»]"><input v-model="a« as string»"><x-a v-model="a.b«!»"/>
  <input type="checkbox" v-model="a«!»" :value="v«!»" :true-value="t« as T»"><input type="radio" v-model="a.b« as T»" :value="v«!»">
  <input :type="t« as string»" v-model="a«!».b"><select v-model="a«!»"/><textarea v-model="a«!»" :value2="b«!»"/>
  <x-a :b.sync="a«!».b" :c-d.sync="(a« as any»).c" :e.sync="e« as T»" :[f«!»].sync="g«!»"/>
  <x-a inline-template><p>{{ a«!» }}</p></x-a><textarea>{{ f«<T>»(a) }}</textarea>
  <p :a="b &amp;&amp; c« as T &amp; U»" :d="e« as
    T»"/>`
  .trim()
  .split(/\n\s*(?=<)/)
  .map((markup) => twins(`<div>${markup}</div>`))

const codeOf = ({ render, staticRenderFns, errors, tips }) => ({
  render,
  staticRenderFns,
  errors,
  tips: tips.map((tip) => tip.msg ?? tip),
})

const ROUTES = {
  compile: (template, isTS) => codeOf(compile(template, { isTS })),
  stripWith: (template, isTS) =>
    codeOf(compile(template, { isTS, stripWith: true, sourceMap: true })),
  hooks: (template, isTS) => codeOf(compile(template, { isTS, modules: [{ transformNode() {} }] })),
  ssrCompile: (template, isTS) => codeOf(ssrCompile(template, { isTS })),
  inspect: (template, isTS) => codeOf(inspect(template, { isTS })),
}
for (const more of [{ isProduction: true }, { isProduction: false }, { optimizeSSR: true }])
  ROUTES[`compileTemplate ${JSON.stringify(more)}`] = (source, isTS) => {
    const { code, errors } = sfc.compileTemplate({ source, filename: 'a.vue', isTS, ...more })
    return { code, errors }
  }

for (const [name, route] of Object.entries(ROUTES))
  test(`${name} leaves types out of every place that holds code`, () => {
    for (const { typed, plain } of PLACES) {
      const expected = route(plain, false)
      assert.deepEqual(expected.errors, [], plain)
      assert.deepEqual(route(typed, true), expected, typed)
    }
  })

test('generated types change nothing', () => {
  const generate = typedPrograms(2)
  const escape = (code) => code.replaceAll('&', '&amp;').replaceAll('"', '&quot;')
  const template = (code) => `<p :a="(${escape(code)})" @a="f(${escape(code)})"/>`
  let same = 0
  for (let i = 0; i < 500; i++) {
    const { typed, plain } = generate('operand')
    // What follows a type and one of these would be a type too.
    if (/T\[\] [|&]/.test(typed)) continue
    const expected = ROUTES.stripWith(template(plain), true)
    assert.deepEqual(ROUTES.stripWith(template(typed), true), expected, typed)
    same += !expected.errors.length
  }
  assert.ok(same > 400)
})

test('the option changes nothing in the corpus', () => {
  for (const { template } of loadCorpus())
    assert.deepEqual(ROUTES.compile(template, true), ROUTES.compile(template, false))
})

test('comparisons that come to stand side by side are no type arguments', () => {
  // The comment has the whole function parsed.
  const template = '<p :a="a < b | f(c > (d))" :e="e // f"/>'
  assert.deepEqual(ROUTES.stripWith(template, true), ROUTES.stripWith(template, false))
})

test('the page shows what the types leave', () => {
  const { render } = compile('<p @click="a!.go">{{ (size as number).toFixed(1) }}</p>', {
    isTS: true,
  })
  const go = () => {}
  const vnode = new Vue({ data: { size: 2, a: { go } }, render: new Function(render) })._render()
  assert.deepEqual([vnode.children[0].text, vnode.data.on.click], ['2.0', go])
})

test('names after a type map to their own places, with no help from vue/compiler-sfc', () => {
  const source = '<p :a="(one as Long<Type>).two + three!"\n  @b="(e: E) => four(e)"/>'
  const { code, map } = sfc.compileTemplate({ source, filename: 'a.vue', isTS: true })
  const lines = code.split('\n')
  const found = decode(map.mappings).flatMap((segments, at) =>
    segments.map(([column, , line, from]) => [
      /^(?:_vm\.)?(\w*)/.exec(lines[at].slice(column))[1],
      /^\w*/.exec(source.split('\n')[line]?.slice(from))[0],
    ]),
  )
  for (const name of ['one', 'two', 'three', 'four'])
    assert.ok(
      found.some(([made, written]) => made === name && written === name),
      name,
    )
  assert.ok(!Object.keys(require.cache).some((file) => /@vue.compiler-sfc/.test(file)))
})

test('an error quotes what was written, and says how to turn TypeScript on', () => {
  for (const markup of [
    ':a="b as T"',
    '@a="b!.c"',
    'v-for="a in b!"',
    'v-model="a!"',
    '#a="b: T"',
  ]) {
    const [error] = compile(`<p><x-a ${markup}/></p>`).errors
    assert.match(error, /looks like TypeScript.*isTS/, markup)
  }
  const template = '<p @a="let b: T; enum E {}"/>'
  const [{ msg, exact }] = compile(template, { isTS: true, outputSourceRange: true }).errors
  assert.match(msg, /enums.*move this to the script/s)
  assert.equal(template.slice(exact.start, exact.end), 'enum')
})

test('type arguments in the text of a .vue file are no tags if its script is TypeScript', () => {
  const template = '<p>{{ f<A<B>>(a) }} {{ a as Array<string> }}</p>'
  const parse = (lang) =>
    parseComponent(`<template>${template}</template><script lang="${lang}"></script>`)
  assert.deepEqual([parse('ts').errors, parse('tsx').template.content], [[], template])
  assert.notDeepEqual(parse('js').errors, [])
  const markup = '<p v-pre>{{ <b>a</b> }} {{<i>}}</i></p>'
  assert.equal(compile(markup, { isTS: true }).render, compile(markup).render)
})

test('comparisons that work without the option keep their meaning', () => {
  for (const markup of [
    ':class="[a < 1, b > (c + 1)]"',
    ':class="[a<1,b>(c+1)]"',
    ':class="[a < MIN, MAX > (c)]"',
    ':class="{ on: f(a<b.c, d[e]>`f`) }"',
    'v-if="a < 1 & b > (c)"',
    '@click="async () => go(i < 1, j >\n3)"',
    '@click="go(i<A, B>\n3)"',
  ]) {
    const template = `<p ${markup}></p>`
    assert.deepEqual(ROUTES.stripWith(template, true), ROUTES.stripWith(template, false))
  }
})

test('type arguments are told from comparisons, also beside them', () => {
  for (const code of [
    '[a < 1, b > (c + 1), d« as T»]',
    "[f«<K, V>»(a), g«<api.User, string>»(b), h«<Row, 'id'>»(c), i«<A | B>»(d)]",
    '[new Map«<key, value>»(), f«<a>»(b)]',
    'f«<key, value>»(a)',
    'a «< b >» (c)',
  ]) {
    const { typed, plain } = twins(`<p :a="${code}"></p>`)
    assert.deepEqual(ROUTES.compile(typed, true), ROUTES.compile(plain, false))
  }
})

test('a name that could be a filter or a type gets a tip', () => {
  const tipsOn = (template) =>
    compile(template, { isTS: true, outputSourceRange: true }).tips.map(
      ({ code, exact }) => `${code}: ${template.slice(exact.start, exact.end)}`,
    )
  for (const place of [(code) => `<p>{{ ${code} }}</p>`, (code) => `<p :a="${code}"></p>`]) {
    for (const code of ['price as number | USD', 'price satisfies T | USD | upper'])
      assert.deepEqual(tipsOn(place(code)), ['type-or-filter: USD'])
    for (const code of [
      '(a as T) | USD',
      '(a as T | USD)',
      'a as T | null',
      'a as T | U[]',
      'a as T | USD(2)',
    ])
      assert.deepEqual(tipsOn(place(code)), [])
  }
})

test('text has no types inside v-pre, and has its references decoded outside', () => {
  const raw = '<p v-pre>{{ <br>name }}</p>'
  assert.deepEqual(ROUTES.compile(raw, true), ROUTES.compile(raw, false))
  const { typed, plain } = twins('<p><b v-pre></b>{{ f«<T>»(a &amp;&amp; b) }}</p>')
  assert.deepEqual(ROUTES.compile(typed, true), ROUTES.compile(plain, false))
})

test('a type that is named as a raw block does not hide the script', () => {
  const source =
    '<template><p>{{ f<Style>(a) }}</p></template><script lang="ts"></script><style></style>'
  const { errors, script, styles } = sfc.parse({ source, filename: 'a.vue' })
  assert.deepEqual([errors, script.lang, styles.length], [[], 'ts', 1])
})

const withImports = (template, lang = 'ts') =>
  sfc.parse({
    filename: 'a.vue',
    source: `<template>${template}</template><script setup lang="${lang}">
      import { a, é, Size, vFocus, MyRow, field, Label } from './all'</script>`,
  })

const handedOver = (descriptor) =>
  /return \{ __sfc: true,(.*) \}/.exec(sfc.compileScript(descriptor, { id: 'a' }).content)[1]

test('compileScript hands over the imports that the template uses as values, and no others', () => {
  for (const [template, expected, lang] of [
    ['<p :class="{ on: a satisfies boolean }"/>', 'a'],
    ['<p>Size {{ id<Size>(é).a }} {{ "a" }}</p>', 'é'],
    ['<p><b v-for="(a: Size, i: number) in é">{{ a }}</b></p>', 'é'],
    ['<p @click="const n: Size = 1; a(n)"/>', 'a'],
    ['<label><my-row v-focus ref="field"/></label>', 'vFocus, MyRow, field'],
    ['<p :[a]="1" v-once><b v-pre>{{ é }}</b></p>', 'a', 'jsx'],
    ['<p>{{ a + }} Size</p>', 'a, Size'],
  ])
    assert.equal(handedOver(withImports(template, lang)), expected, template)
  for (const { typed } of PLACES) assert.doesNotMatch(handedOver(withImports(typed)), /Size/)
})

test('a template that starts to use an import has its script compiled again', () => {
  const { imports } = sfc.compileScript(withImports('<p>{{ a }}</p>'), { id: 'a' })
  assert.equal(withImports('<p @click="const n: Size = a"/>').shouldForceReload(imports), false)
  assert.equal(withImports('<p :a="{ b: é satisfies Size }"/>').shouldForceReload(imports), true)
})
