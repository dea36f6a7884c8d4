// The first screen: the editor, the three panes, and the selection that runs through them.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { compile, inspect, ssrCompile } from 'vue-template-wasm'
import { eventually, lists, shows, startSite, templateOfSize } from './site.mjs'

const { visit, close } = await startSite()
after(close)

const SAMPLE = '<div>\n  <p><b>fixed</b></p><i :title="tip">only</i><u>text</u>\n</div>'
const rows = (region) => region.getByRole('treeitem')
const selectedRow = (region) => region.getByRole('treeitem', { selected: true })
const rawListing = ({ render, staticRenderFns }, parameters = '') =>
  [
    `// render\nfunction render(${parameters}) {\n${render}\n}`,
    ...staticRenderFns.map(
      (code, index) =>
        `// staticRenderFns[${index}]\nfunction static${index}(${parameters}) {\n${code}\n}`,
    ),
  ].join('\n\n')

test('the four panes are on the first screen, and follow typing', () =>
  visit({}, async ({ page, editor, ast, marks, code }) => {
    for (const pane of [editor, ast, marks, code]) {
      const { y, height } = await pane.boundingBox()
      assert.ok(height > 200 && y + height <= page.viewportSize().height)
    }
    await editor.press('ControlOrMeta+a')
    await editor.pressSequentially('<p>{{ hi }}</p>')
    await shows(editor, '<p>{{ hi }}</p>')
    await shows(ast, /"expression": "_s\(hi\)"/)
    await shows(code, /return _c\('p', \[_v\(_s\(hi\)\)\]\)/)
    await shows(editor.locator('.color-tag'), 'pp')
  }))

test('the marks say why, and shade the editor', () =>
  visit({}, async (app) => {
    await app.write(SAMPLE)
    await lists(rows(app.marks), [
      '<div> dynamic because of its child <i>',
      '<p> static root hoisted into a static render function',
      '<b> static hoisted with <p>',
      '"fixed" static hoisted with <p>',
      '<i> dynamic because of :title',
      '"only" static plain text, outside any static root',
      '<u> static not hoisted: its only child is text',
      '"text" static plain text, outside any static root',
    ])
    await shows(app.editor.locator('.shade-static-root'), '<p><b>fixed</b></p>')
    await shows(app.editor.locator('.shade-static'), 'only<u>text</u>')
    await shows(app.editor.locator('.shade-dynamic'), ':title="tip"')
    await app.choose('SSR')
    await shows(app.marks.locator('.caption'), /marks of client code/)
    await shows(rows(app.marks).nth(1), /hoisted into a static render function$/)
  }))

test('pointing at source, a node or code highlights the others', () =>
  visit({}, async (app) => {
    const { editor, ast, marks, code } = app
    await app.write(SAMPLE)
    async function allShow(source, mark, json, generated) {
      await shows(editor.locator('.linked'), source)
      await shows(selectedRow(marks), mark)
      await shows(ast.locator('[aria-selected=true], .inside'), json)
      await shows(code.locator('.linked'), generated)
    }
    await app.pointAt(editor, '<u>', 1)
    await allShow('<u>text</u>', /^<u>/, /^\{"type": 1,"tag": "u"/, `_c('u', [_v("text")])`)
    await rows(marks).nth(1).hover()
    await allShow('<p><b>fixed</b></p>', /^<p>/, /^\{"type": 1,"tag": "p"/, /^_m\(0\).*_c\('p'/)
    await rows(ast).filter({ hasText: '"tag": "b"' }).hover()
    await allShow('<b>fixed</b>', /^<b>/, /^\{"type": 1,"tag": "b"/, `_c('b', [_v("fixed")])`)
    // The code scrolls to whatever the pointer crosses on its way there.
    await eventually(async () => {
      await app.pointAt(code, 'tip }')
      await shows(editor.locator('.linked'), 'tip', 1000)
    })
    await allShow('tip', /^<i>/, /^\{"type": 1,"tag": "i"/, 'tip')

    await rows(marks).nth(6).click()
    await app.page.mouse.move(0, 0)
    await shows(editor.locator('.linked'), '<u>text</u>')
  }))

test('the AST folds, keeps its folds through an edit, and copies as whole JSON', () =>
  visit({}, async (app) => {
    await app.write(SAMPLE)
    await rows(app.ast).filter({ hasText: '"children"' }).first().locator('.twisty').click()
    await shows(app.ast, /"children": \[…\]\}$/)
    assert.deepEqual(JSON.parse(await app.copy('Copy JSON')), inspect(SAMPLE).ast)
    await app.write(SAMPLE.replaceAll('div', 'nav'))
    await shows(app.ast, /"tag": "nav".*"children": \[…\]\}$/)
  }))

test('the raw code is the compiler’s, for each target', () =>
  visit({}, async (app) => {
    await app.write(SAMPLE)
    await app.choose('Raw')
    const expected = {
      SSR: ssrCompile(SAMPLE),
      'Without with': compile(SAMPLE, { stripWith: true }),
      Client: compile(SAMPLE),
    }
    for (const [target, code] of Object.entries(expected)) {
      await app.choose(target)
      await shows(app.code.getByRole('textbox'), rawListing(code).replaceAll('\n', ''))
    }
    const copied = await app.copy('Copy')
    assert.equal(copied, rawListing(expected.Client))
    assert.equal(new Function(`${copied}\nreturn static0.name`)(), 'static0')
  }))

test('formatted code leaves the strings after a division as they are', () =>
  visit({}, async (app) => {
    await app.write('<div><p :id="yield / 2"></p><a href="/a,b">x</a></div>')
    await shows(app.code, /yield \/ 2.*"href": "\/a,b"/)
  }))

test('a carriage return in the code does not put the pane out of step', () =>
  visit({}, async (app) => {
    await app.choose('Raw')
    await app.write('<p>{{ `a&#13;&#10;b` }} x</p>')
    for (let left = 4; left > 0; left--) await app.page.keyboard.press('ArrowLeft')
    await app.page.keyboard.type('yz', { delay: 50 })
    await shows(app.code.getByRole('textbox'), /`a\W?b`\)\+" xyz"\)\]\)\}\}$/)
  }))

test('the scoped CSS of a .vue file is shown, with the id that SSR code writes', () =>
  visit({ fragment: '#example=component' }, async (app) => {
    const css = app.page.getByRole('textbox', { name: 'Scoped CSS' })
    await shows(css, /^\.counter h1\[data-v-1a2b\] \{.*\.even\[data-v-1a2b\]/)
    await app.choose('SSR')
    await shows(app.code, /<h1 data-v-1a2b>/)
    const template = '<template><p/></template>'
    await app.write(
      `${template}<style>a{}</style><style scoped>b>>>i{}</style><style scoped lang="scss">u{}</style>`,
    )
    await shows(css, 'b[data-v-1a2b] i{}')
    await app.page.getByText('Left out: lang="scss"').waitFor()
    await app.write(template)
    await css.waitFor({ state: 'detached' })
  }))

test('helpers are explained under the pointer and at the caret', () =>
  visit({}, async (app) => {
    await app.write('<x><p v-for="a in b">_m(</p><template #c><i/></template></x>')
    for (const [helper, name] of Object.entries({
      _c: 'createElement',
      _l: 'renderList',
      _u: 'resolveScopedSlots',
      _v: 'createTextVNode',
    })) {
      await app.page.mouse.move(0, 0)
      await app.pointAt(app.code, `${helper}(`)
      await shows(app.page.getByRole('tooltip'), new RegExp(`^${helper} = ${name} \\w+`))
    }
    const footer = app.code.locator('.pane-footer')
    for (const [text, help] of [
      ['_v(', /Creates a text vnode/],
      ['_m(', /^Point at a helper/],
    ]) {
      await app.pointAt(app.code, text)
      await app.page.mouse.down()
      await app.page.mouse.up()
      await shows(footer, help)
    }
  }))

test('findings are underlined and listed, and lead to their place', () =>
  visit({}, async (app) => {
    await app.write('<div>\n  <p v-else>a</p>\n</div>')
    await shows(app.editor.locator('.cm-lintRange-error'), /v-else/)
    await app.page.getByRole('button', { name: /else-without-if/ }).click()
    assert.match(await app.page.evaluate(() => getSelection().toString()), /v-else/)
    await app.write('<div></div>')
    await app.page.getByText('No errors or tips').waitFor()
    await lists(app.editor.locator('.cm-lintRange'), [])
  }))

test('options reach the compiler, and reset', () =>
  visit({}, async (app) => {
    const template = '<div><!--a--> <p><b title="&#10;"/></p>\n<a href="&#10;">[b]</a></div>'
    const listing = app.code.getByRole('textbox')
    const compiledWith = (options) =>
      shows(
        listing,
        rawListing(compile(template, options), options.functional && '_c, _vm').replaceAll(
          '\n',
          '',
        ),
      )
    await app.write(template)
    await app.choose('Raw')
    await app.button('Options').click()
    const options = {}
    for (const name of [
      'comments',
      'optimize',
      'shouldDecodeNewlines',
      'shouldDecodeNewlinesForHref',
    ]) {
      options[name] = name !== 'optimize'
      await app.page
        .getByRole('checkbox', { name: new RegExp(`^${name} `) })
        .setChecked(options[name])
      await compiledWith(options)
    }
    await app.page.getByLabel('Opening delimiter').fill('[')
    await app.page.getByLabel('Closing delimiter').fill(']')
    await app.choose('condense')
    await compiledWith({ ...options, delimiters: ['[', ']'], whitespace: 'condense' })
    await app.choose('remove')
    await compiledWith({ ...options, delimiters: ['[', ']'], preserveWhitespace: false })
    await app.button('Reset').click()
    await compiledWith({})

    await app.page.getByRole('checkbox', { name: /^functional/ }).check()
    await app.page.getByLabel('scopeId').fill('data-v-7')
    await app.page.keyboard.press('Escape')
    for (const target of ['Client', 'Without with']) {
      await app.choose(target)
      await app.idle()
      await compiledWith({ stripWith: true, functional: true })
    }
    await app.choose('SSR')
    await shows(listing, /data-v-7/)
  }))

test('a .vue file works dropped, pasted or picked, with a BOM and CRLF', () =>
  visit({}, async (app) => {
    const saved = (tag) =>
      `\uFEFF<script>\n// 吗\n</script>\n<template>\n\t<div>\n\t\t<${tag} :a="b">c</${tag}>\n\t\t<p v-else/>\n\t</div>\n</template>\n`.replaceAll(
        '\n',
        '\r\n',
      )
    const sendFile = (type) => (text) => app.send(type, 'A.vue', text)
    const pick = (buffer) => app.pick('A.vue', buffer)
    const ways = {
      b: sendFile('drop'),
      i: sendFile('paste'),
      u: (text) => app.write(text),
      em: (text) => pick(Buffer.from(text)),
    }
    for (const [tag, open] of Object.entries(ways)) {
      await open(saved(tag))
      await app.page.mouse.move(0, 0)
      await rows(app.marks)
        .filter({ hasText: new RegExp(`^<${tag}>`) })
        .hover()
      await shows(app.editor.locator('.linked'), `<${tag} :a="b">c</${tag}>`)
      await shows(app.editor.locator('.shade-dynamic'), ':a="b"')
      await shows(app.editor.locator('.cm-lintRange-error'), /^(<p )?v-else(\/>)?$/)
      assert.equal(await app.editor.textContent(), saved(tag).slice(1).replaceAll('\r\n', ''))
    }
    await pick(Buffer.from(saved('s'), 'utf16le'))
    await shows(app.alert, /UTF-8/)
    await shows(app.editor, /<em :a/)
  }))

test('the gallery starts with the classic three, and only two examples have errors', () =>
  visit({}, async (app) => {
    const names = await app.page
      .locator('option:enabled')
      .evaluateAll((all) => all.map(({ value }) => value))
    const templates = []
    const withErrors = []
    for (const name of names) {
      await app.example(name)
      await app.idle()
      await shows(app.page.locator('.caption'), /\w+ \w+/)
      templates.push(await app.editor.textContent())
      if (await app.page.locator('.badge.error').count()) withErrors.push(name)
    }
    assert.deepEqual(templates.slice(0, 3), [
      '<div><span>3<5吗</span><span>?</span></div>',
      '<div class="hello"><span>123</span><p>1111</p></div>',
      '<div v-for="(value, key, index) in object">',
    ])
    assert.deepEqual(withErrors, ['forAliases', 'mistakes'])
  }))

test('template text never becomes the page’s HTML', () =>
  visit({}, async (app) => {
    const markup = '<img id=planted src=data:,>'
    await app.write(`<div :a\`b="${markup}">&lt;img id=planted&gt;{{ '${markup}' }}${markup}</div>`)
    await shows(rows(app.marks).first(), /because of :a`b$/)
    await shows(app.page.getByRole('list', { name: 'Errors and tips' }), /<img id=planted/)
    for (const view of ['Stages', 'Parser steps']) {
      await app.show(view)
      assert.equal(await app.page.locator('#planted').count(), 0)
    }
  }))

test('on 200 KB the panes hold only what is on screen, and end on the last key', () =>
  visit({}, async (app) => {
    await app.write(templateOfSize(200_000))
    await app.editor.press('ControlOrMeta+End')
    await app.editor.press('Home')
    await app.editor.pressSequentially('{{ typedLast }}')
    await app.editor.press('ArrowLeft')
    await shows(selectedRow(app.marks), /^\{\{ typedLast \}\}/)
    await shows(app.ast, /_s\(typedLast\)/)
    await shows(app.code.locator('.linked'), /_s\(typedLast\)/)
    await shows(app.editor.locator('.color-tag').last(), 'div')
    assert.ok((await app.page.locator('*').count()) < 6000)

    await app.marks.getByRole('tree').press('Home')
    await app.marks.getByRole('tree').press('ArrowDown')
    await eventually(async () =>
      assert.ok((await app.editor.locator('.linked').first().boundingBox()).y < 300),
    )
    await shows(app.editor.locator('.linked'), /^<section.*number 0\./)
  }))

test('200 KB on one line is left unpainted, and takes keys', () =>
  visit({}, async (app) => {
    await app.write(templateOfSize(222_000).replace(/\n\s*/g, ''))
    await app.page.keyboard.press('ControlOrMeta+Home')
    for (const key of [...Array(5).fill('ArrowRight'), 'h', 'i']) await app.page.keyboard.press(key)
    await shows(rows(app.marks).nth(1), /^"hi"/)
    assert.equal(await app.editor.locator('[class*=color-], [class*=shade-]').count(), 0)
  }))

test('a compiler that cannot be downloaded gives a message', () => {
  const prepare = (page) =>
    page.context().route('**/*.wasm', (route) => route.fulfill({ status: 404 }))
  return visit({ prepare, expected: /404/ }, (app) => shows(app.alert, /could not be loaded.*404/))
})
