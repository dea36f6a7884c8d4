// Languages, themes, the keyboard, phones, and axe.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import axe from 'axe-core'
import { VERSION_1 } from './released-formats.mjs'
import { eventually, lists, shows, startSite } from './site.mjs'

const { visit, close } = await startSite()
after(close)

const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor)

async function assertAccessible(page) {
  // The preview's frame holds the user's markup, not ours.
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ iframes: false, resultTypes: ['violations'] }),
  )
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
    [],
  )
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize().width,
  )
}

const SETTINGS = {
  'light, English, desktop': { colorScheme: 'light' },
  'dark, Chinese, phone': {
    colorScheme: 'dark',
    locale: 'zh-CN',
    viewport: { width: 360, height: 740 },
    hasTouch: true,
  },
}
for (const [name, settings] of Object.entries(SETTINGS)) {
  test(`every view fits the width and has no serious axe finding: ${name}`, () =>
    visit(settings, async (app) => {
      const { page } = app
      await page.evaluate(axe.source)
      await page.locator('#marks-1').click()
      await assertAccessible(page)
      for (const [view, ready] of Object.entries({
        steps: '#tokens-0',
        preview: '#vnodes-0',
        live: '.scene',
        race: '.lane',
      })) {
        await page.click(`#tab-${view}`)
        await page.waitForSelector(ready)
        // The live race's thousands of rows are all alike.
        await page.evaluate(() =>
          document.querySelectorAll('.item:nth-child(n+4)').forEach((it) => it.remove()),
        )
        await assertAccessible(page)
      }
      await app.example('mistakes')
      await page.waitForSelector('.findings')
      await page.locator('.cm-content').press('Space')
      for (const menu of ['options', 'recent']) {
        await page.click(`[popovertarget=${menu}]`)
        await assertAccessible(page)
      }
    }))
}

test('language and theme follow the browser, until they are chosen', () =>
  visit({ locale: 'zh-CN', colorScheme: 'dark' }, async (app) => {
    const { page } = app
    await shows(app.region('静态标记'), /静态根/)
    assert.equal(await page.locator('html').getAttribute('lang'), 'zh-Hans')
    const dark = await background(page)
    await app.button('English').click()
    await app.editor.waitFor()
    await app.button('Use the light theme').click()
    await page.reload()
    await shows(app.marks, /static root/)
    assert.equal(await page.locator('html').getAttribute('lang'), 'en')
    assert.notEqual(await background(page), dark)
  }))

test('the keyboard alone leaves the editor, walks and folds a tree, and changes the view', () =>
  visit({}, async (app) => {
    const press = async (...keys) => {
      for (const key of keys) await app.page.keyboard.press(key)
    }
    await app.write('<div><p><b>a</b></p><i/></div>')
    await press('Tab', 'Tab', 'Tab', 'Home', 'ArrowDown')
    await shows(app.editor.locator('.linked'), '<p><b>a</b></p>')
    await press('ArrowLeft', 'ArrowDown')
    await lists(app.marks.locator('[role=treeitem] .code'), ['<div>', '<p>', '<i>'])
    await shows(app.editor.locator('.linked'), '<i/>')
    await press('ArrowUp', 'ArrowRight', 'ArrowRight')
    await shows(app.code.locator('.linked'), `_c('b', [_v("a")])`)

    await app.page.getByRole('tab', { selected: true }).press('ArrowLeft')
    await app.region('Live race').waitFor()
    await shows(app.page.locator(':focus'), 'Live race')
  }))

test('the focus stays in a pane whose button goes away, and a menu closes when it is left', () =>
  visit({ fragment: VERSION_1.link }, async (app) => {
    const hasFocus = (pane) =>
      eventually(async () => assert.ok(await pane.evaluate((it) => it.matches(':focus-within'))))
    await app.marks.getByRole('treeitem').first().click()
    await app.button('Clear selection').press('Enter')
    await app.button('Clear selection').waitFor({ state: 'detached' })
    await hasFocus(app.marks)
    await app.show('Preview')
    await app.button('Run the preview').press('Enter')
    await app.frame.waitFor()
    await hasFocus(app.region('Result'))

    for (const [menu, last] of [
      ['Options', 'Reset'],
      ['Recent', 'New workspace'],
    ]) {
      await app.button(menu).click()
      await app.button(last).press('Tab')
      await app.button(last).waitFor({ state: 'hidden' })
    }
  }))

test('in the dark theme, the preview is a light page', () =>
  visit({ colorScheme: 'dark' }, async (app) => {
    await app.show('Preview')
    const styleOf = (it, name) =>
      it.evaluate((element, name) => getComputedStyle(element)[name], name)
    assert.equal(await styleOf(app.page.locator('iframe'), 'backgroundColor'), 'rgb(255, 255, 255)')
    assert.equal(await styleOf(app.frame, 'backgroundColor'), 'rgba(0, 0, 0, 0)')
    assert.equal(await styleOf(app.frame.locator('input'), 'backgroundColor'), 'rgb(255, 255, 255)')
  }))
