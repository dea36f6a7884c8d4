// What the editor's text is taken for, and what is said about it.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { VERSION_1 } from './released-formats.mjs'
import { eventually, isInSight, lists, shows, startSite } from './site.mjs'

const { visit, close } = await startSite()
after(close)

const findings = (app) => app.page.locator('.findings')
const tick = (app) => app.page.locator('.template .good')

test('what cannot be compiled as it stands gets a message and no green tick', () =>
  visit({}, async (app) => {
    for (const [text, message] of [
      ['<div>hello</div><template><p>x</p></template>', /<template> is a second root/],
      ['<template><p/></template>\n<style>a', /2:1\s+<style> is never closed/],
      ['<template lang="pug">p a</template>', /written in pug/],
      ['<template src="./a.html"></template>', /in another file, \.\/a\.html/],
      ['<script>export default {}</script>', /no <template> block/],
      ['<template><p/></template><template><b/></template>', /1:1.*<template>/s],
      ['<template v-if="a"><p/></template>', /v-if has no effect/],
      ['<script type="text/x-template" id="a"><p>x</p></script>', /between its tags/],
      [Buffer.from('<p>a</p>', 'utf16le').toString(), /UTF-16 that was read as UTF-8/],
      ['<!doctype html><html><body></body></html>', /whole HTML page/],
    ]) {
      await app.write(text)
      await shows(findings(app), message)
      assert.equal(await tick(app).count(), 0)
    }
    await app.write('<!-- a -->')
    await app.page.getByText('no element to compile').waitFor()

    await app.write('<p/>')
    await tick(app).waitFor()
    await app.pick('A.vue', Buffer.from('<template><p/></template>', 'utf16le'))
    await shows(app.alert, /UTF-8/)
    assert.equal(await tick(app).count(), 0)
  }))

test('a file’s name decides what it is, until its text is replaced', () =>
  visit({}, async (app) => {
    await app.pick('A.vue', Buffer.from('<docs>a</docs><template><p>b</p></template>'))
    await shows(app.code, /return _c\('p', \[_v\("b"\)\]\)/)
    await app.write('<i>c</i>')
    await shows(app.code, /return _c\('i'/)
  }))

test('a file that is no template gets its own cause, and JSON on the data pane is the data', () =>
  visit({}, async (app) => {
    await app.write('<p>{{ a }}</p>')
    for (const [name, content, cause] of [
      ['a.pug', 'p a', /not written in HTML/],
      ['a.ts', 'let a: 1', /script or a style sheet/],
      ['a.png', [0x89, 0x50, 0x4e, 0x47, 0], /not text/],
      ['a.json', '{}', /drop it on the data pane/],
    ]) {
      await app.pick(name, Buffer.from(content))
      await shows(app.alert, cause)
    }
    await app.show('Preview')
    await app.send('drop', 'a.json', '\uFEFF{\r\n"a": "dropped" }', app.data)
    await shows(app.frame, 'dropped')
    await app.data.press('ControlOrMeta+z')
    await shows(app.data, /todos/)
  }))

test('a file takes nothing from the workspace before, unless it is the same file again', () =>
  visit({ fragment: VERSION_1.link }, async (app) => {
    await app.pick('A.vue', Buffer.from('<template><p>{{ name }}</p></template>'))
    await shows(app.code, /with ?\(this\).*_s\(name\)/)
    await app.choose('Without with')
    await app.pick('A.vue', Buffer.from('<template><p>{{ other }}</p></template>'))
    await shows(app.code, /_vm\._s\(_vm\.other\)/)
  }))

test('a pasted .vue file may start with a custom block', () =>
  visit({}, async (app) => {
    await app.write('<i18n>{ "en": {} }</i18n>\n<template><p>b</p></template>')
    await shows(app.code, /return _c\('p'/)
    await tick(app).waitFor()
  }))

test('a functional template is compiled and run as one', () =>
  visit({}, async (app) => {
    await app.write('<template functional><p>{{ props.a }}<b><i>!</i></b></p></template>')
    await shows(app.code, /function render\(_c, _vm\).*_vm\.props\.a/)
    await app.show('Preview')
    await app.write('{ "a": "given" }', app.data)
    await shows(app.frame, 'given!')
    await lists(app.alert, [])
  }))

test('findings are in the order of the text, with their lines, and leave the caret in sight', () =>
  visit({}, async (app) => {
    await app.write(`<div>\n<p :a="1 +"/>\n<p v-else/>${'\n<br>'.repeat(40)}\n</div>`)
    await lists(findings(app).locator('.place'), ['2:10', '3:4'])

    await app.write(`<div>${'\n<br>'.repeat(40)}\n</div>`)
    await app.editor.press('ControlOrMeta+End')
    await app.editor.press('Home')
    await app.page.keyboard.insertText('<a><b><i><u><s>')
    await shows(findings(app), /<s> is never closed/)
    await isInSight(app.editor.locator('.cm-line').last(), '.cm-scroller')
  }))

test('findings are in Chinese when the page is, also beside the text', () =>
  visit({}, async (app) => {
    await app.write('<p :a="b +"></p>')
    await shows(findings(app), /a value is missing/)
    await app.button('中文').click()
    await shows(findings(app), /“b \+”不是 JavaScript 表达式：缺少一个值/)
    await app.page.locator('.cm-lintRange').first().hover()
    await shows(app.page.locator('.cm-diagnosticText'), /缺少一个值/)
  }))

test('while the compiler is on its way, the page says so and takes typing', async () => {
  const { promise: arrival, resolve: arrive } = withResolvers()
  const prepare = (page) =>
    page.context().route('**/*.wasm', (route) => arrival.then(() => route.continue()))
  await visit({ prepare, waits: false }, async (app) => {
    await shows(app.page.getByRole('status'), /Loading the compiler|still not arrived/)
    await app.editor.press('ControlOrMeta+a')
    await app.editor.pressSequentially('<hr>')
    arrive()
    await shows(app.code, /_c\('hr'\)/)
    await eventually(async () => assert.equal(await app.page.getByRole('progressbar').count(), 0))
  })
})

function withResolvers() {
  let resolve
  return { promise: new Promise((it) => (resolve = it)), resolve }
}
