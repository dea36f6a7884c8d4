// No workspace ever replaces another.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { VERSION_1 } from './released-formats.mjs'
import { eventually, lists, shows, startSite } from './site.mjs'

const { url, visit, close } = await startSite()
after(close)

const LINKED = VERSION_1.workspace.template.replaceAll('\n', '')
const recentTitles = (app) => app.page.locator('#recent .workspace .code')
const blockStorage = (page, isBlocked) =>
  page.evaluate((isBlocked) => {
    globalThis.setItem ??= Storage.prototype.setItem
    const refuse = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
    Storage.prototype.setItem = isBlocked ? refuse : globalThis.setItem
  }, isBlocked)

test('two tabs that start from one workspace each keep their own', () =>
  visit({}, async (a) => {
    await a.write('<p>old</p>')
    const b = await a.openTab(url)
    await shows(b.editor, '<p>old</p>')
    await a.write('<p>A</p>')
    await a.saved('<p>A</p>')
    await b.choose('Raw')
    await a.reload()
    await shows(a.editor, '<p>A</p>')
    await b.reload()
    await shows(b.editor, '<p>old</p>')

    // A only looks on while a third tab goes on from its text.
    const c = await a.openTab(url)
    const address = a.page.url()
    await c.write('<p>C</p>')
    await eventually(async () =>
      assert.notEqual(await a.page.evaluate(() => location.href), address),
    )
    await a.reload()
    await shows(a.editor, '<p>A</p>')
    await a.button('Recent').click()
    assert.deepEqual((await recentTitles(a).allTextContents()).sort(), [
      '<p>A</p>',
      '<p>C</p>',
      '<p>old</p>',
    ])
  }))

test('a link leaves the draft alone, whatever is done with it', () =>
  visit({}, async (app) => {
    const { page } = app
    await app.write('<p>mine</p>')
    await page.goto(url + VERSION_1.link)
    await shows(app.editor, LINKED)
    await app.choose('SSR')
    await app.button('Options').click()
    await app.button('Reset').click()
    await page.keyboard.press('Escape')
    await shows((await app.openTab(url)).editor, '<p>mine</p>')

    await app.write('<p>theirs, edited</p>')
    await page.evaluate(() => history.back())
    await shows(app.editor, '<p>mine</p>')
    await page.evaluate(() => history.forward())
    await shows(app.editor, '<p>theirs, edited</p>')
  }))

test('after an example, there are three ways back to the template, data and options', () =>
  visit({}, async (app) => {
    const { page } = app
    await app.write('<p>[a]</p>')
    await app.button('Options').click()
    await page.getByLabel('Opening delimiter').fill('[')
    await page.getByLabel('Closing delimiter').fill(']')
    await page.keyboard.press('Escape')
    await app.show('Preview')
    await app.write('{ "a": "whole" }', app.data)
    const ways = [
      () => app.button('Back to my work').click(),
      () => page.evaluate(() => history.back()),
      async () => {
        await app.button('Recent').click()
        await lists(recentTitles(app), ['<p>[a]</p>'])
        await recentTitles(app).click()
      },
    ]
    for (const goBack of ways) {
      await app.example('model')
      await app.example('filters')
      await shows(app.frame, 'HELLO')
      // Undo stays within a workspace.
      await app.editor.press('ControlOrMeta+z')
      await shows(app.editor, /greeting/)
      await goBack()
      await shows(app.frame, 'whole')
    }
  }))

test('a workspace can be made, deleted and restored', () =>
  visit({}, async (app) => {
    await app.write('<p>first</p>')
    await app.button('Recent').click()
    await app.button('New workspace').click()
    await app.write('<p>second</p>')
    for (const [clicks, left] of [
      [
        ['Delete', 'Restore'],
        ['<p>second</p>', '<p>first</p>'],
      ],
      [['Delete'], ['<p>second</p>']],
    ]) {
      await app.button('Recent').click()
      for (const name of clicks) await app.button(name).click()
      await app.reload()
      await app.button('Recent').click()
      await lists(recentTitles(app), left)
      await app.page.keyboard.press('Escape')
    }
  }))

test('the single draft of version 1 moves into the list, once and whole', () =>
  visit({ storage: { draft: VERSION_1.draft } }, async (app) => {
    await app.reload()
    const [record, ...others] = await app.records()
    assert.deepEqual(others, [])
    assert.deepEqual({ ...record, ...JSON.parse(VERSION_1.draft), options: record.options }, record)
    assert.deepEqual({ ...record.options, ...VERSION_1.workspace.options }, record.options)

    // A tab of the earlier release is still open, and saves again.
    await app.page.evaluate(
      () => (localStorage['vue-template-wasm:draft'] = '{"version":1,"template":"<p>later</p>"}'),
    )
    await shows((await app.openTab(url)).editor, '<p>later</p>')
    assert.equal((await app.records()).length, 2)
  }))

test('with full storage, work lasts as long as the page, and is saved once there is room', () =>
  visit({}, async (app) => {
    await blockStorage(app.page, true)
    await app.write('<p>a</p>')
    await shows(app.alert, /could not be saved/)
    await app.example('model')
    await app.button('Back to my work').click()
    await shows(app.editor, '<p>a</p>')
    await blockStorage(app.page, false)
    await app.write('<p>b</p>')
    await lists(app.alert, [])
    await app.saved('<p>b</p>')
  }))

test('work that waits for room replaces nothing that another tab has saved since', () =>
  visit({}, async (a) => {
    await a.write('<p>W</p>')
    const b = await a.openTab(url)
    await blockStorage(a.page, true)
    await a.write('<p>A</p>')
    await shows(a.alert, /could not be saved/)
    await blockStorage(a.page, false)
    await b.write('<p>B</p>')
    await lists(a.alert, [])
    await a.editor.press('End')
    await a.editor.press('x')
    await a.saved('<p>A</p>x')
    await a.button('Recent').click()
    await lists(recentTitles(a), ['<p>A</p>x', '<p>B</p>'])
  }))

test('Restore brings back what was last saved, and a tab is told that its workspace is deleted', () =>
  visit({}, async (a) => {
    await a.write('<p>old</p>')
    const b = await a.openTab(url)
    await a.example('model')
    await a.button('Recent').click()
    await b.write('<p>new</p>')
    await lists(recentTitles(a), ['<p>new</p>'])
    await a.button('Delete').click()
    await shows(b.alert, /Another tab has deleted/)
    await a.button('Restore').click()
    await lists(b.alert, [])
    assert.deepEqual(
      (await a.records()).map(({ template }) => template),
      ['<p>new</p>'],
    )

    await a.button('Delete').click()
    await b.button('Keep it').click()
    await b.reload()
    await shows(b.editor, '<p>new</p>')
    await lists(b.alert, [])
  }))

test('when the workspace written last is deleted, the newest that is left takes its place', () =>
  visit({}, async (app) => {
    for (const name of ['first', 'second', 'third']) {
      await app.pick(`${name}.html`, Buffer.from(`<p>${name}</p>`))
      await app.saved(`<p>${name}</p>`)
    }
    await app.example('model')
    await app.button('Recent').click()
    await app.button('Delete').first().click()
    await app.page.keyboard.press('Escape')
    await shows((await app.openTab(url)).editor, '<p>second</p>')
    await app.button('Back to my work').click()
    await shows(app.editor, '<p>second</p>')
  }))

test('the address of a workspace means nothing in another browser, and says so', () =>
  visit({ fragment: '#local=abc' }, (app) => shows(app.alert, /does not hold.*use Share/)))
