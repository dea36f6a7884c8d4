// More members of each kind of fault that docs/compatibility.md lists.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import compiler from '../../../dist/index.js'
import { codesOf } from '../../support/results.mjs'
import * as expect from './expectations.mjs'

function each(check, templates, options) {
  for (const template of templates)
    test(JSON.stringify(template), () => check({ template, options }))
}

const one = (template, check, options) => each(check, [template], options)
const clicks = (name, handlers) => handlers.map((handler) => `<a ${name}="${handler}"></a>`)

describe('1. No silent broken code', () => {
  each(expect.reports('invalid-expression'), [
    '<p><i v-if="a"></i><b v-else-if="a +"></b></p>',
    '<p><i v-if="a"></i><b v-else><u>{{ a b }}</u></b></p>',
    '<x-a><template #s><i :title="a..b"></i></template></x-a>',
    '<x-a><i slot-scope="p">{{ p. }}</i></x-a>',
    '<p v-show="a; b"></p>',
  ])
  one(
    '<div><p v-if="no"></p><template v-else></template><b></b></div>',
    expect.served((first) => assert.equal(first.tagName, 'B')),
  )
  one('<p :title="`${a +\u2028b}`"></p>', expect.hasTitle('3'))
  one('<p :title="a +\u2028b"></p>', expect.hasTitle('3'))
  one('<div><p v-html="a"><b v-for="...a, i in list"></b></p></div>', (subject) =>
    assert.deepEqual(codesOf(expect.compileRanged({ ...subject, api: 'ssrCompile' }).errors), [
      'invalid-v-for-alias',
    ]),
  )
  each(expect.reports('invalid-code'), ['<p :[a+]="b"></p>', '<input :type="a +" v-model="b">'])
  one('<a @click="go(); delete(a); go()"></a>', expect.reports('operator-as-method'))
  each(expect.reports('invalid-handler'), ['<p v-if="a"></p><p v-else @click="go("></p>'])
  each(expect.reports('invalid-slot-parameter'), [
    '<x-a><i slot-scope="a.b"></i></x-a>',
    '<x-a><template #s="{"></template></x-a>',
  ])
  each(expect.reports('invalid-v-for-alias'), [
    '<x-a><template #s v-for="1 in list"></template></x-a>',
    '<p><i v-for="(/* in list"></i></p>',
  ])
})

describe('2. No false errors', () => {
  each(
    expect.callsGo(),
    clicks('@click', [
      'for (const x of list) go(x)',
      'var x = 1; go(x)',
      'try { go() } catch {}',
      'switch (a) { case 1: go() }',
      'new Set().delete(go())',
      'go(); void(0)',
    ]),
  )
  one('<p><i v-for="() in 3">x</i></p>', expect.rendersText('xxx'))
  one('<p><i v-for="(x = 4) in [undefined]">{{ x }}</i></p>', expect.rendersText('4'))
  one('<x-a v-slot:s="{ z = 5, ...rest }">{{ z + rest.v }}</x-a>', expect.rendersText('s:12'))
  each(expect.passesWithTip, [
    '<p :title="a | (b)"></p>',
    '<x-a><slot is="x-b" v-slot:s="1"></slot></x-a>',
    '<p :title="a | f\u2028g"></p>',
    '<p title="{{ a\rb }}"></p>',
    '<a @click="$delete(o, a); delete(a)"></a>',
  ])
  one('<p :title="a | f | ns:f"></p>', expect.hasTitle('ns(f(1))'))
  one('<p v-pre @click="}"><b v-for="?">{{ ( }}</b></p>', expect.isClean)
  one(
    '<p><i v-if="no"></i> <!-- a --> <!-- b --> <i v-else-if="a">x</i></p>',
    expect.rendersText('x'),
    { comments: true },
  )
})

describe('3. A function, or a reference to one, gets called', () => {
  const handlers = [
    '打开',
    'o?.go',
    "o?.['go']",
    'o . go',
    'o\n  .go',
    "o[ 'go' ]",
    'o[`go`]',
    "o['g' + 'o']",
    'self(o).go',
    '(go)',
    'go /* why */',
    'async x => go(x)',
    'async function (x) { go(x) }',
    '(x, y = self(1)) => go(x)',
    '((x) => go(x))',
    'é => go(é)',
    'function é(x) { go(x) }',
    '/* why */ x => go(x)',
  ]
  each(expect.callsGo({ withEvent: true }), [
    ...clicks('@click', handlers),
    ...clicks('@click.stop', handlers),
  ])
  one('<a v-on:[e]="go" @[e]="go()" @[e].self="go"></a>', expect.callsGo({ times: 3 }))
})

describe('4. v-model and .sync write the place that is named', () => {
  const places = [
    ['o . k', (vm) => vm.o.k],
    ['((o.k))', (vm) => vm.o.k],
    ['(o).k', (vm) => vm.o.k],
    ["(o['k'])", (vm) => vm.o.k],
    ['o.k /* a.b */', (vm) => vm.o.k],
    ['o.k // why', (vm) => vm.o.k],
    ['o.é\n.k', (vm) => vm.o.é.k],
    ['o[`]`]', (vm) => vm.o[']']],
    ["o['\\'' && 'k']", (vm) => vm.o.k],
    ['o.\\u006b', (vm) => vm.o.k],
    ['[o][0].k', (vm) => vm.o.k],
    ['[list][0][0]', (vm) => vm.list[0]],
  ]
  for (const [place, read] of places) {
    one(`<input v-model="${place}">`, expect.typingSets(read))
    one(`<x-a :p.sync="${place}"></x-a>`, expect.syncSets(read))
  }
  for (const value of [
    'a + 1',
    '!o.k',
    'a ? o.k : o.z',
    'o?.[a]',
    'o.go()',
    "'a.b'",
    '1',
    'this',
  ]) {
    each(expect.reports('unassignable-target'), [
      `<input v-model="${value}">`,
      `<x-a :p.sync="${value}"></x-a>`,
    ])
  }
})

describe("5. Splitting follows JavaScript's tokens", () => {
  const texts = {
    '"\\\\" | f': 'f(\\)',
    '`${`|`}` | f': 'f(|)',
    '/[/|]/.source | f': 'f([/|])',
    'typeof /|/ | f': 'f(object)',
    'b\n/ 2 | f': 'f(1)',
    "'4' / 2 | f": 'f(2)',
    "a /* it's */ | f": 'f(1)',
    'a | f\n(2)': 'f(1,2)',
    'a // why': '1',
    'a // x | y\n | f': 'f(1)',
    'a +\rb': '3',
    'a +\u2029b': '3',
  }
  for (const [source, text] of Object.entries(texts))
    one(`<p>{{ ${source} }}</p>`, expect.rendersText(text))
  const loops = {
    "[x = ' of '] of [[]]": ' of ',
    "(x = 'a,b') in [undefined]": 'a,b',
    "({ x = 'k' in o }, i) in [{}]": 'true',
    'x /* in */ in list': 'old',
    'x in list // why': 'old',
  }
  for (const [loop, text] of Object.entries(loops))
    one(`<p><i v-for="${loop}">{{ x }}</i></p>`, expect.rendersText(text))
  one('<p><i v-if="a // why">x</i></p>', expect.rendersText('x'))
  one('<p :title="a // why" lang="en"></p>', expect.hasTitle('1'))
})

describe('6. Text stays text', () => {
  one('<p :a\\u0041="a"></p>', expect.rendersAttrs(['a\\u0041', 1]))
  one('<a @a\\x="go"></a>', expect.listensTo('a\\x'))
  one(
    '<p v-x:a\\="a"></p>',
    expect.rendered(({ directives }) => assert.equal(directives[0].arg, 'a\\')),
  )
  one(
    '<p :a\\b.prop="a"></p>',
    expect.mounted((vm) => assert.equal(vm.$el['a\\b'], 1)),
  )
  one('<x-a #a\\>x</x-a>', expect.rendersText('a\\:x'))
  one(`<div><p class='a"b'></p></div>`, expect.servesAttributes({ class: 'a"b' }))
  one(`<div><p title="&quot; id=&quot;x"></p></div>`, expect.servesAttributes({ title: '" id="x' }))
  one(`<div><p :title="'\\x41\\u{42}'"></p></div>`, expect.servesAttributes({ title: 'AB' }))
  one(`<div><p :title='"\\""'></p></div>`, expect.servesAttributes({ title: '"' }))
  one(
    `<div><p style="content:'\\201c';\ttop:0"></p></div>`,
    expect.servesAttributes({ style: "content:'\\201c';\ttop:0" }),
  )
})

describe('7. Inherited names are ordinary names', () => {
  for (const name of ['constructor', 'toString', 'valueOf', 'hasOwnProperty', '__proto__']) {
    one(`<p ${name}="x"></p>`, expect.rendersAttrs([name, 'x']))
    one(`<p :${name}="a"></p>`, expect.rendersAttrs([name, 1]))
    one(`<a @${name}="go"></a>`, expect.listensTo(name))
    one(`<a v-${name}="a"></a>`, expect.emitsDirective(name))
    one(`<a @keyup.${name}="go"></a>`, expect.isClean)
    one(`<div><p :${name}.prop="a"></p></div>`, expect.servesAttributes({}))
  }
})

describe('8. Nothing throws or hangs', () => {
  const codesFor = (api, template) => codesOf(expect.compileRanged({ api, template }).errors)
  for (const api of ['compile', 'ssrCompile']) {
    test(`${api}: deep nesting`, () => {
      assert.deepEqual(codesFor(api, '<i>'.repeat(500) + '</i>'.repeat(500)), [])
      assert.deepEqual(codesFor(api, '<i>'.repeat(20_000)), ['limit-depth'])
    })
    test(`${api}: a long chain of branches`, () => {
      const branches = '<i v-else-if="a"></i>'.repeat(20_000)
      assert.deepEqual(codesFor(api, `<p><i v-if="b"></i>${branches}</p>`), [])
    })
  }
  test('a code frame for a range past the end', () => {
    assert.match(compiler.generateCodeFrame('a\nb', 2, 1000), /2 {2}\| {2}b\n {3}\| {2}.*\^/)
  })
})
