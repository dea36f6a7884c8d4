// Further members of the kinds in which the reference's code runs, and shows a wrong page.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import fc from 'fast-check'
import compiler from '../../../dist/index.js'
import { loadReference } from '../../support/reference.mjs'
import { codeOf, codesOf } from '../../support/results.mjs'
import { elementOf, mount, renderOnServer } from '../../support/runtime.mjs'
import * as expect from './expectations.mjs'

const reference = loadReference()
const CONDENSE = { whitespace: 'condense' }

/** Each row is a template and its check. It must hold with `memo` too. */
function holds(rows, options) {
  for (const [template, check] of rows)
    for (const memo of [false, true])
      test(`${JSON.stringify(template)}${memo ? ' with memo' : ''}`, () =>
        check({ template, options: { ...options, memo } }))
}

function keepsVuesCode(templates, options, api = 'compile') {
  for (const template of templates)
    test(`${api} of ${JSON.stringify(template)} keeps the reference's code`, () =>
      assert.deepEqual(
        codeOf(compiler[api](template, options)),
        codeOf(reference[api](template, options)),
      ))
}

/** What a browser makes of the server's HTML is what the client's code makes. */
async function assertServedAsOnClient(template) {
  const { component } = expect.fixture()
  const [server, client] = await Promise.all(
    ['ssrCompile', 'compile'].map((api) => renderOnServer(compiler[api](template), component)),
  )
  assert.equal(elementOf(server).outerHTML, elementOf(client).outerHTML, template)
}

describe('a static attribute decodes as in HTML', () => {
  const piece = fc.constantFrom(
    ...'& &amp &amp; &nbsp; &copy &copy; &notit; &not &#10; &#x41 &#0; &#128; &lt &nosuch;'.split(
      ' ',
    ),
    ...'= ; a 1 _ # x lt;'.split(' '),
  )

  test('on the client and on the server, whatever follows a reference', async () => {
    const values = fc.sample(fc.array(piece, { maxLength: 4 }), { seed: 1, numRuns: 400 })
    for (const value of values.map((pieces) => pieces.join(''))) {
      const template = `<div><p title="${value}" data-a="${value}" :id="a"></p></div>`
      const { title } = elementOf(template).firstChild
      await expect.mounted((vm) => assert.equal(vm.$el.firstChild.title, title, value))({
        template,
      })
      await expect.served((p) => assert.equal(p.title, title, value))({ template })
    }
  })

  holds([
    ['<p class="a&#32;b&#x20;c"></p>', expect.rendersHtml('<p class="a b c"></p>')],
    ['<p style="content:&#x22;&copy;&#x22;"></p>', expect.hasStyle({ content: '"©"' })],
    ['<p v-pre :title="&copy;"></p>', expect.rendersAttrs([':title', '©'])],
    ['<p title="&#123;&#123; a }}"></p>', expect.hasTitle('{{ a }}')],
    [`<p :title="'&copy;'"></p>`, expect.hasTitle('&copy;')],
  ])
  keepsVuesCode(['<a href="?a=1&copy=2&amp;b&notit" title="R&D &amp;nbsp;"></a>'])
  keepsVuesCode(['<p><a href="?a=1&b=2 & c"></a></p>'], {}, 'ssrCompile')
})

describe('nothing inside v-pre is evaluated', () => {
  const TRAP = 'go()'
  const attribute = fc.constantFrom(
    ...[
      ':type',
      'v-model',
      'v-html',
      'v-text',
      'v-show',
      'v-bind',
      'v-bind.prop',
      'v-if',
      'v-for',
      ':class',
      ':style',
      ':is',
      '@click',
      'v-x',
      'slot-scope',
      '#a',
      ':key',
      ':[a]',
      'v-slot',
      ':name',
    ].map((name) => ` ${name}="${TRAP}"`),
    ...[
      ' v-once',
      ' inline-template',
      ' v-pre',
      ' v-else',
      ' type="radio"',
      ' slot="a"',
      ' is="p"',
    ],
  )
  const tag = fc.constantFrom(...'b input textarea select slot template x-a component'.split(' '))
  const element = (content, own = '') =>
    fc
      .tuple(tag, fc.uniqueArray(attribute, { maxLength: 3 }), content)
      .map(([name, attributes, inner]) => {
        const start = `<${name}${own}${attributes.join('')}>`
        return name === 'input' ? start : `${start}${inner}</${name}>`
      })
  const text = fc.constant(`{{ ${TRAP} }}`)
  const inner = fc.oneof(text, element(text), element(element(text)))
  const template = fc
    .tuple(fc.constantFrom('', ' :id="a"', ' v-for="b in list"'), element(inner, ' v-pre'))
    .map(([own, pre]) => `<div><div${own}>${pre}</div></div>`)

  test('by any code, and the server writes what the client shows', async () => {
    for (const source of fc.sample(template, { seed: 1, numRuns: 1500 })) {
      for (const api of ['compile', 'ssrCompile'])
        for (const optimize of [true, false]) {
          const { render, staticRenderFns } = compiler[api](source, { stripWith: true, optimize })
          assert.doesNotMatch(render + staticRenderFns, /_vm\.(go|_t)\b/, `${api} of ${source}`)
        }
    }
  })

  for (const inside of [
    '<p v-pre v-html="a" v-show="no">{{ a }}</p>',
    '<p v-pre><b v-text="a">x</b><textarea v-model="a">y</textarea></p>',
    '<p v-pre><b><x-a>x</x-a></b></p>',
    '<p v-pre><b v-bind="o"></b><slot>x</slot><template><i>y</i></template></p>',
  ])
    test(`the server's ${inside}`, () => assertServedAsOnClient(`<div>${inside}</div>`))
})

describe('a scoped slot is that of the branch that shows', () => {
  const chain = (second, third) =>
    `<div><i v-if="no"></i>${second.replace('?', 'v-else-if="a === 1"')}${third.replace('?', 'v-else')}</div>`
  const filled = (text, own = '?', tag = 'x-a') =>
    `<${tag} ${own}><template #s>${text}</template></${tag}>`
  const goes = expect.textGoes('s:one', 's:two')

  holds([
    [chain(`<p ?>${filled('one', '')}</p>`, `<p ?>${filled('two', '')}</p>`), goes],
    [chain(`<template ?>${filled('one', '')}</template>`, filled('two')), goes],
    [chain(filled('one'), filled('two', `? :is="'x-a'"`, 'component')), goes],
    [chain(filled('one', '? :key="b"'), filled('two', '? key="2" :key="b"')), goes],
    [chain('<x-a ? #s>one</x-a>', '<x-a ? #s>two</x-a>'), goes],
    [
      `<div><p v-if="a === 2"></p>${filled('one', 'v-else')}<p v-if="a === 1"></p>${filled('two', 'v-else')}</div>`,
      goes,
    ],
    [`<i v-if="no"></i>${filled('one', 'v-else-if="a === 1"')}${filled('two', 'v-else')}`, goes],
  ])
  keepsVuesCode([
    `<div>${filled('one', 'v-if="a"')}${filled('two', 'v-else')}</div>`,
    chain(filled('one'), filled('two', '?', 'x-b')),
    chain(filled('one', '? key="1"'), filled('two', '? key="2"')),
  ])

  holds([
    [
      '<x-a><template #s v-if="a === 1">one</template><template #s v-if="a === 2">two</template></x-a>',
      goes,
    ],
    ['<x-a><template #s>one</template><template #s v-if="a === 2">two</template></x-a>', goes],
    [
      '<x-a><template #s v-if="a">one</template><template #s v-for="n in a - 1">two</template></x-a>',
      goes,
    ],
    [
      '<x-a><template #[e] v-for="e in [1]">one</template><template #[e] v-for="e in [2]">two</template></x-a>',
      expect.rendersText('1:one2:two'),
    ],
  ])
})

describe('v-once in a scoped slot sees the variables around it', () => {
  holds([
    ['<x-a #s="{ v }"><i v-once :title="v">{{ v }}</i></x-a>', expect.rendersText('s:7')],
    ['<x-a #s="p"><i v-once v-if="p.v">{{ p.v }}</i></x-a>', expect.rendersText('s:7')],
    [
      '<x-a #s><b v-for="n in 2" :key="n"><i v-once>{{ n }}</i></b></x-a>',
      expect.rendersText('s:12'),
    ],
    [
      '<p><x-a v-for="n in 2" :key="n" #s><i v-once>{{ n }}</i></x-a></p>',
      expect.rendersText('s:1s:2'),
    ],
    ['<x-a #s="p"><i v-once>{{ a }}</i></x-a>', expect.textGoes('s:1', 's:1')],
  ])
  keepsVuesCode(['<x-a #s="p"><i v-once>{{ a.p }}</i></x-a>'])
})

describe('a static style is cut where CSS cuts it', () => {
  holds(
    Object.entries({
      "content: 'a;b:c'; top: 0": { content: "'a;b:c'", top: '0' },
      "content: 'a\\';b'; top: 0": { content: "'a\\';b'", top: '0' },
      "content: '('; top: 0; quotes: ')' ''": { content: "'('", top: '0', quotes: "')' ''" },
      "background: url(it's;a.png); top: 0": { background: "url(it's;a.png)", top: '0' },
      '/* a: b; */ top: 0; /* c */': { top: '0' },
      'transition:\n  top 1s,\r\n  left 2s;\n top: 0': {
        transition: 'top 1s,\r\n  left 2s',
        top: '0',
      },
      'top: calc(\n1px\n); left: 0': { top: 'calc(\n1px\n)', left: '0' },
    }).map(([css, style]) => [`<p style="${css}"></p>`, expect.hasStyle(style)]),
  )
  keepsVuesCode([`<p style="top: 0;\n left: 0\n"></p>`, `<p style="top: 0\n left: 0"></p>`])
})

describe('white space is kept where it means something', () => {
  holds(
    [
      ['<p>{{ `a\n  b` }}  c  {{ "d  e" }}</p>', expect.rendersText('a\n  b c d  e')],
      [`<p>{{ /a  b/.test('a  b') }}  'c  d'</p>`, expect.rendersText("true 'c d'")],
      ['<p>{{ a // one\n  + b }}</p>', expect.rendersText('3')],
      ['<textarea>{{ a }}\n\n  b</textarea>', expect.rendersText('1\n\n  b')],
      ['<pre><b><pre>a</pre></b>  <i>b</i>\n</pre>', expect.rendersText('a  b\n')],
      ['<textarea>\r\n\r\na</textarea>', expect.rendersText('\r\na')],
    ],
    CONDENSE,
  )
  keepsVuesCode([`<p>{{  a  +\n  'b c'  }}  "d  e"</p>`], CONDENSE)

  for (const tag of ['pre', 'textarea'])
    for (const own of ['', ' :id="a"', ' v-x'])
      test(`the server keeps a second line break after <${tag}${own}>`, () =>
        expect.served((element) => assert.equal(element.textContent, '\na'))({
          template: `<div><${tag}${own}>\n\na</${tag}></div>`,
        }))
})

describe('the server writes what the client shows', () => {
  for (const inside of [
    '<p :[e]="a" v-html="b"></p>',
    '<p :[e].prop="a"><b :[e]="b">c</b></p>',
    '<p v-if="no" v-text="a"></p><p v-else :[e]="a"></p>',
    '<p class="a&amp;amp;b" style="content:\'&amp;lt;\';"></p>',
    `<p :title="'&amp;lt;'"></p>`,
    '<p contenteditable="plaintext-only" draggable="plaintext-only"></p><p contenteditable></p>',
  ])
    test(inside, () => assertServedAsOnClient(`<div>${inside}</div>`))
})

test('a dynamic name of a slot prop is code', () =>
  expect.givesSlotProps({ a1: 2 })({ template: '<p><slot :[`a${b-a}`]="b"></slot></p>' }))

test('a branch after v-else is reported, at the root too', () => {
  const branches = '<a v-if="a"></a><b v-else></b><i v-else></i><u v-else-if="b"></u>'
  for (const template of [branches, `<p>${branches}</p>`]) {
    const result = expect.compileRanged({ template })
    assert.deepEqual(codesOf(result.tips), ['unreachable-branch', 'unreachable-branch'])
    assert.equal(mount(result, expect.fixture().component).problems.length, 0)
  }
})
