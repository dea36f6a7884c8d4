// `vtw check --pages`, and what it says of the browser against Chromium.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { after, before, describe, test } from 'node:test'
import fc from 'fast-check'
import { compile } from '../../../dist/index.js'
import { pageReader } from '../../../dist/vtw-page.js'
import { launchChromium } from '../../support/browser.mjs'
import { projectPath } from '../../support/paths.mjs'
import { piped, projectOf, vtw } from './vtw.mjs'

const read = (...path) => fs.readFileSync(projectPath(...path), 'utf8')
const inRoot = (markup) => `<!doctype html>\n<div id="app">${markup}</div>`

/** For each page, its findings as `code: the text at fault`. One run checks them all. */
async function findingsIn(pages, args = '--pages') {
  const project = projectOf(Object.fromEntries(pages.map((page, i) => [`${i}.html`, page])))
  const { findings, failures } = JSON.parse((await vtw(project, `check --json ${args} .`)).stdout)
  assert.deepEqual(failures, [])
  return pages.map((page, i) => {
    const offset = (line, column) =>
      page.split('\n', line - 1).join('\n').length + Number(line > 1) + column - 1
    const textOf = (at) => page.slice(offset(at.line, at.column), offset(at.endLine, at.endColumn))
    return findings
      .filter(({ file }) => file === `${i}.html`)
      .map((at) => `${at.code}: ${textOf(at)}`)
  })
}

async function assertFindings(table, toPage = (page) => page, args) {
  const found = await findingsIn(Object.keys(table).map(toPage), args)
  assert.deepEqual(Object.fromEntries(Object.keys(table).map((key, i) => [key, found[i]])), table)
}

const DOCUMENTED = [
  ...read('docs/diagnostics.md').matchAll(/^\| `(page-[\w-]+)` \| `(.+?)` \| `(.+?)` \|/gm),
]

describe('vtw check --pages', { concurrency: true }, () => {
  test('each code is documented, with an example that gives it', async () => {
    const codes = new Set(read('src/cli/page/changes.ts').match(/(?<=')page-[\w-]+/g))
    assert.deepEqual(DOCUMENTED.map(([, code]) => code).sort(), [...codes].sort())
    const found = await findingsIn(DOCUMENTED.map(([, , example]) => inRoot(example)))
    DOCUMENTED.forEach(([, code], i) =>
      assert.deepEqual([...new Set(found[i].map((text) => text.split(':')[0]))], [code]),
    )
  })

  test('prints what the docs show', async () => {
    const [, output] = read('docs/cli.md').match(
      /\$ vtw check --root '#shop' index.html\n(.*?)```/s,
    )
    const page = [...output.matchAll(/^\d \| (.*\n)/gm)].map(([, line]) => line).join('')
    const { status, stdout } = await vtw(
      projectOf({ 'index.html': page }),
      'check --root #shop index.html',
    )
    assert.deepEqual([status, stdout], [0, output])
  })

  test('finds each kind of template, and nothing outside them', () =>
    assertFindings({
      '<html>\n<p>{{ 1 + }}<MyRow/></MyRow><script type="text/plain"><b></script><template><b></template><i id=app></i>':
        [],
      '<head><script type="text/x-template" id="a">\n  <p><MyRow/>\n<b></p>\n</script></head>': [
        'missing-end-tag: <b>',
      ],
      '{% block a %}<script type=x-template><p v-else></p></script>': ['root-v-else: v-else'],
      '<script type="text/template" id="a"><p v-else></p></script>': ['root-v-else: v-else'],
      '<script type="text/html" id="a"><p v-else></p></script>': ['root-v-else: v-else'],
      '<div id="app"><p v-if="a"><table></table></p></div>': ['page-ended-early: <p'],
      '<html><div id="app"><p>Without a doctype<table></table></p></div>': [],
      '<template id="a">\n  <tr><td v-else></td></tr>\n</template>': ['else-without-if: v-else'],
      '<template id="a"><myRow></myRow></template>': ['page-name-case: <myRow'],
      '<div id="app"><template id="a" v-if="b"><p></p><p></p></template></div>': [],
      '<div id="app"><script type="text/x-template"><p v-else></p></script></div>': [
        'root-v-else: v-else',
      ],
      '<?php echo 1 ?>\n<body><main id="app" :myTitle.prop="a"></main>': [
        'page-name-case: :myTitle.prop',
      ],
      '<table id="app"><my-row></my-row></table>': ['page-moved-from-table: <my-row'],
      '<div><MyRow/><b></div>': ['missing-end-tag: <b>'],
    }))

  test('--root takes selectors, and the other options apply', () =>
    assertFindings(
      {
        '<p id="app"><a-b/></p>': [],
        '<main><p data-vue><b v-else></b>{{ + }}</p></main><p data-vue><b v-else></b></p>': [
          'else-without-if: v-else',
        ],
        '<p class="w"><b class="w" v-else></b></p><p class="w"><i v-else></i></p>': [
          'else-without-if: v-else',
          'else-without-if: v-else',
        ],
      },
      undefined,
      '--root main>[data-vue] --root .w --delimiters=[[\t]]',
    ))

  test('places the findings of the compiler, whatever the browser rewrites', () =>
    assertFindings(
      {
        '<table><tr><td>&copy; 😀\n{{ a && b < c }} {{ d + }}</table>': ['invalid-expression: +'],
        '<P TITLE=&copy; :a = \'b &amp;&amp; "c"\':d=e+></P>': ['invalid-expression: +'],
        '<p title="a&nbsp;b" :a="b&nbsp;+&nbsp;c"></p>': [],
        '<style>p > b {}</style>': ['forbidden-tag: <style>'],
      },
      inRoot,
    ))

  test('reports what the browser changes', () =>
    assertFindings(
      {
        '<Button></Button><x-a myProp v-bind:myB="b" v-on:myC="c" v-myD :[myE]="e"></x-a>': [
          '<Button',
          'myProp',
          'v-bind:myB',
          'v-on:myC',
          'v-myD',
          ':[myE]',
        ].map((text) => `page-name-case: ${text}`),
        '<x-a><template #myRow>a</template></x-a><p is="x-b" :myA="a"></p>': [
          'page-name-case: #myRow',
          'page-name-case: :myA',
        ],
        '<svg :viewBox="a"><MyIcon/></svg>': [
          'page-name-case: :viewBox',
          'page-name-case: <MyIcon',
        ],
        '<p><slot/></p><p><span /></p>': ['page-self-closed: <slot', 'page-self-closed: <span'],
        '<table><tr><x-a><b></b></x-a>{{ a }}<td></td></tr></table>': [
          'page-moved-from-table: <x-a',
          'page-moved-from-table: {{ a }}',
        ],
        '<table><template v-if="a"><x-a></x-a><tr></tr></template></table>': [
          'page-dropped-tag: <tr',
        ],
        '<p v-if="a">b<ul><li>c</li></ul></p>': ['page-ended-early: <p'],
        '<p>a<p v-if="b"><table><tr><td></td></tr></table></p>': ['page-ended-early: <p'],
        '<dl><dt v-for="a in b">c<dd>d</dd></dt></dl>': ['page-ended-early: <dt'],
        '<ul><li v-if="a"><li>b</li></li></ul>': ['page-ended-early: <li'],
        '<x-a><template shadowrootmode="closed">{{ + }}</template></x-a>': [
          'page-shadow-root: <template',
        ],
        '<form><form @submit="a"></form>': ['page-dropped-tag: <form'],
        '<p :a="b":A="c"></p>': ['page-duplicate-attribute: :A'],
      },
      inRoot,
    ))

  test('accepts what works in a page', async () => {
    const working = [
      '<ul><li>a<li>b</ul><p>a<p>b<dl><dt>a<dd>b</dl><br/><input disabled><img src=a/b.png>',
      '<p>a<ul></ul><p>b</p><ul><template shadowrootmode="open"><li></li></template></ul>',
      '<DIV CLASS="a" onClick="b()" :tabIndex="c"></DIV><Row></Row><My-Row></My-Row><Transition></Transition>',
      '<svg viewBox="0 0 1 1"><clipPath><path/></clipPath><linearGradient gradientUnits="a"></linearGradient><use xlink:href="#a"/><my-icon/></svg>',
      '<table><col><tr is="my-row"></tr><template v-for="a in b"><tr><td><x-a></x-a></td><tr><td></template></table>',
      '<select><optgroup><option is="x-a"><option v-for="a in b">{{ a }}</select>',
      '<p title="&copy; &quot;a&quot; it\'s" :a="b<c&&d">{{ a < b && c }} &lt;b> <_a></p>',
      '<pre v-pre><myTag myName>{{ + }}</myTag></pre><textarea><b></textarea><!-- <a-b/> -->',
    ]
    await assertFindings(Object.fromEntries(working.map((markup) => [markup, []])), inRoot)
  })

  test('a BOM and CRLF change nothing', async () => {
    const page = inRoot('\n<MyRow\n:a="b +"/>\n')
    const saved = `\uFEFF${page.replaceAll('\n', '\r\n')}`
    assert.deepEqual(await piped('check --pages', saved), await piped('check --pages', page))
  })

  test('refuses nesting without end', async () => {
    const { status, stdout } = await piped('check --pages', inRoot('<div>'.repeat(200_000)))
    assert.equal(status, 2)
    assert.match(stdout, /nested more than 2000 deep at line 2/)
  })

  test('refuses unclosed tags that the browser would copy without end', async () => {
    const paragraphs = (count) =>
      inRoot(Array.from({ length: count }, (_, i) => `<p><b id="${i}">x</p>`).join(''))
    const { status, stdout } = await piped('check --pages', paragraphs(2000))
    assert.equal(status, 2)
    assert.match(stdout, /copy unclosed tags such as <b> more than 50000 times/)
    assert.match((await piped('check --pages', paragraphs(300))).stdout, /0 errors and 300 tips/)
  })

  test('says what it did not check, and how to', async () => {
    const project = projectOf({
      'a/index.html': '<!doctype html><p id="shop"></p>',
      'b.html': '<p></p>',
    })
    const advice = 'Add --pages to check the templates in 1 whole HTML page.\n'
    const none = `Warning: NO FILE WAS CHECKED. ${advice}`
    assert.equal(
      (await vtw(project, 'check a')).stdout,
      `${none}0 errors and 0 tips in 0 files, 1 skipped\n`,
    )
    assert.equal((await vtw(project, 'check a --json')).stderr, none)
    assert.ok((await vtw(project, 'check .')).stdout.startsWith(advice))
    assert.match((await vtw(project, 'check a/index.html')).stdout, /^Warning: .*Add --pages/)
    assert.match(
      (await vtw(project, 'check a --pages')).stdout,
      /No page has #app.*--root.*NO FILE WAS CHECKED/s,
    )
    assert.equal(
      (await vtw(project, 'check . --root #shop')).stdout,
      '0 errors and 0 tips in 2 files\n',
    )
  })

  test('only a run that needs them loads the libraries', async () => {
    const project = projectOf({
      'a.html': '<p></p>',
      'log.cjs': "process.on('exit', () => console.error(Object.keys(require.cache).join()))",
    })
    const loaded = async (args) =>
      (await vtw(project, args, { env: { NODE_OPTIONS: '--require ./log.cjs' } })).stderr.match(
        /vtw-\w+\.js/g,
      )
    assert.equal(await loaded('check . a.html'), null)
    assert.deepEqual(await loaded('check --pages *.html'), ['vtw-globs.js', 'vtw-page.js'])
    assert.match(read('dist/vtw-page.js'), /Holds parse5\.\n\nCopyright/)
  })
})

describe('in Chromium', () => {
  let browser, tab
  before(async () => {
    browser = await launchChromium()
    tab = await browser.newPage()
  })
  after(() => browser.close())

  const rootsOf = (pages) =>
    tab.evaluate(
      (pages) =>
        pages.map(
          (page) =>
            new DOMParser().parseFromString(page, 'text/html').querySelector('#app').outerHTML,
        ),
      pages,
    )
  const readPage = pageReader('#app', () => true)

  test('the examples of the docs become what the docs say', async () => {
    const hasCustomizableSelect = await tab.evaluate(() => CSS.supports('appearance: base-select'))
    for (const [, code, example, result] of DOCUMENTED) {
      await tab.setContent(inRoot(example))
      const isKept = code === 'page-dropped-from-select' && hasCustomizableSelect
      assert.equal(await tab.locator('#app').innerHTML(), isKept ? example : result)
      assert.equal(readPage(inRoot(example))[0].markup.html, `<div id="app">${result}</div>`)
    }
  })

  test('generated markup compiles to the code that the page would get', async () => {
    const name = fc.constantFrom(
      ...'p b a li span MyRow x-a table tr td br input svg clipPath textarea pre'.split(' '),
    )
    const attribute = fc.constantFrom(
      '',
      ' :myA="a<b&&c"',
      ' viewBox=1',
      ` title='"&copy;&amp;lt;'`,
      ' A a=b',
      ' t="&nbsp;&#39;"',
      ' v-if=a',
    )
    const piece = fc.oneof(
      fc
        .tuple(name, attribute, attribute, fc.constantFrom('', '', ' /'))
        .map((parts) => `<${parts.join('')}>`),
      name.map((name) => `</${name}>`),
      fc.constantFrom('a', ' ', '{{ a < b }}', '&lt;i> &amp;amp; &copy ', '<_a>', '<!--c-->', '😀'),
    )
    const pages = fc
      .sample(fc.array(piece, { maxLength: 12 }), { seed: 1, numRuns: 1000 })
      .map((pieces) => inRoot(pieces.join('')))
    const roots = await rootsOf(pages)
    pages.forEach((page, i) => {
      const [ours, real] = [readPage(page)[0].markup.html, roots[i]].map(
        (html) => compile(html, { optimize: false }).render,
      )
      assert.equal(ours, real, page)
    })
  })
})
