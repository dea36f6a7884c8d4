// A phone, an input method and a drag from the desktop, emulated through Chromium's own protocol.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { projectPath } from '../support/paths.mjs'
import { isInSight, lists, shows, startSite, templateOfSize } from './site.mjs'

const { url, visit, close } = await startSite()
after(close)

const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true }

test('taps pick, fold and change the view, and a pick waits in sight in panes off the screen', () =>
  visit(PHONE, async (app) => {
    const { page } = app
    await app.write(templateOfSize(12_000).replace(/<\/div>$/, '<hr :id="last"></div>'))
    await app.editor.press('ControlOrMeta+End')
    await app.editor.getByText('last').tap()
    await app.code.scrollIntoViewIfNeeded()
    await shows(app.code.locator('.linked'), /last/)
    await isInSight(app.code.locator('.linked').first(), '.cm-scroller')

    await app.example('onlyText')
    await app.idle()
    const paragraph = app.marks.getByRole('treeitem').filter({ hasText: /^<p>/ }).first()
    await paragraph.locator('.twisty').tap()
    assert.equal(await paragraph.getAttribute('aria-expanded'), 'false')
    await paragraph.locator('.code').tap()
    await shows(app.editor.locator('.linked'), '<p>Only text</p>')

    await app.example('conditions')
    await page.getByRole('tab', { name: 'Preview' }).tap()
    await app.frame.getByRole('button').tap()
    await shows(app.frame, /One click/)
  }))

test('on a phone, a warning is on screen wherever the page is, and a long address fits', async () => {
  const prepare = (page) =>
    page.context().route('**/*.wasm', (route) => route.fulfill({ status: 404 }))
  await visit({ ...PHONE, prepare, expected: /404/ }, async (app) => {
    await shows(app.alert, new RegExp(url))
    assert.equal(await app.page.evaluate(() => document.documentElement.scrollWidth), 390)
  })
  await visit(PHONE, async (app) => {
    await app.code.scrollIntoViewIfNeeded()
    await app.pick('A.vue', Buffer.from([0xff, 0xfe]))
    const { y, height } = await app.alert.boundingBox()
    assert.ok((await app.page.evaluate(() => scrollY)) > 500)
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height)
  })
})

test('on a phone, a caption and findings take nothing from the editor', () =>
  visit({ ...PHONE, fragment: '#example=mistakes' }, async (app) => {
    for (const view of ['Stages', 'Preview']) {
      await app.show(view)
      await app.page.locator('.findings').waitFor()
      assert.ok((await app.page.locator('.template .editor').boundingBox()).height >= 160)
    }
  }))

test('a folder is not taken for a file in another encoding', () =>
  visit({}, async (app) => {
    const session = await app.page.context().newCDPSession(app.page)
    const data = { items: [], files: [projectPath('web/public')], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data })
    await shows(app.alert, /is a folder/)
  }))

test('an input method composes through repaints, in text and in an expression', () =>
  visit({}, async (app) => {
    const { page } = app
    const session = await page.context().newCDPSession(page)
    async function compose(drafts, text) {
      for (const draft of drafts) {
        const caret = { selectionStart: draft.length, selectionEnd: draft.length }
        await session.send('Input.imeSetComposition', { text: draft, ...caret })
        await app.idle()
      }
      await session.send('Input.insertText', { text })
      await app.idle()
    }
    await app.write('<p :a="">!</p>')
    for (let left = 5; left > 0; left--) await page.keyboard.press('ArrowLeft')
    await compose(['n', 'ni', "ni'h", "ni'hao"], '你好')
    await compose(['m', 'ma'], '吗')
    for (let left = 5; left > 0; left--) await page.keyboard.press('ArrowLeft')
    await compose(['m', 'ming', "ming'zi"], '名字')
    await shows(app.editor, '<p :a="名字">你好吗!</p>')
    await shows(app.code, /"a": 名字.*"你好吗!"/)
    await lists(page.locator('.findings'), [])
  }))
