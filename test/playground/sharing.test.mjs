// Links and the saved draft.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { after, test } from 'node:test'
import { VERSION_1 } from './released-formats.mjs'
import { shows, startSite } from './site.mjs'

const { url, visit, close } = await startSite()
after(close)

const MY_DRAFT = JSON.stringify({ version: 1, template: '<p>mine</p>' })
// Firefox logs this even when it is caught.
const CUT_STREAM = /Failed to read data from the ReadableStream/
const stored = (page, key) => page.evaluate((key) => localStorage[`vue-template-wasm:${key}`], key)

test('the draft survives a reload straight after a key', () =>
  visit({}, async (app) => {
    await app.choose('SSR')
    await app.write('<p>吗 kept</p>')
    await app.page.reload()
    await shows(app.editor, '<p>吗 kept</p>')
    await shows(app.code, /_ssrNode|kept/)
    assert.ok(await app.page.getByRole('radio', { name: 'SSR' }).isChecked())
  }))

test('a released link and draft open, with their options', async () => {
  for (const settings of [{ fragment: VERSION_1.link }, { storage: { draft: VERSION_1.draft } }]) {
    await visit(settings, async (app) => {
      await shows(app.editor, VERSION_1.workspace.template.replaceAll('\n', ''))
      await shows(app.code, /_vm\._e\(" 注 "\).*_vm\._s\(_vm\.a\)/)
    })
  }
})

test('a shared link runs only after a click, even once it is edited and reloaded', async () => {
  const link = await visit({}, async (app) => {
    await app.write('<p>{{ 6 * 7 }}</p>')
    return app.copy('Share')
  })
  assert.ok(link.startsWith(`${url}#v1=`))
  await visit({ fragment: new URL(link).hash, storage: { draft: MY_DRAFT } }, async (app) => {
    const { page } = app
    async function asksFirst() {
      await page.reload()
      await app.show('Preview')
      await app.button('Run the preview').waitFor()
      assert.equal(await page.locator('iframe').count(), 0)
    }
    await asksFirst()
    await app.saved('<p>mine</p>')
    await app.editor.press('End')
    await app.editor.press('Space')
    await asksFirst()
    assert.match(page.url(), /#local=/)
    await app.button('Run the preview').click()
    await shows(app.frame, '42')

    await page.goto(url + VERSION_1.link)
    await app.button('Run the preview').waitFor()
    assert.equal(await page.locator('iframe').count(), 0)
  })
})

test('a damaged or newer link gives a message and keeps the draft', () =>
  visit(
    { fragment: VERSION_1.link.slice(0, -9), storage: { draft: MY_DRAFT }, expected: CUT_STREAM },
    async (app) => {
      await shows(app.alert, /link is damaged/)
      await app.button('Dismiss').click()
      await shows(app.alert, '')
      await app.page.keyboard.press('Tab')
      assert.equal(await app.page.locator('select:focus').count(), 1)
      await app.page.goto(`${url}#v99=abc`)
      await shows(app.alert, /newer playground/)
      await shows(app.editor, '<p>mine</p>')
      await app.saved('<p>mine</p>')
      await app.editor.press('Space')
      await shows(app.alert, '')
    },
  ))

test('a draft that cannot be read is set aside', () =>
  visit({ storage: { draft: '{"version":1,"templ' } }, async (app) => {
    await shows(app.alert, /saved draft is damaged/)
    await app.write('<p>new</p>')
    await app.page.reload()
    assert.equal(await stored(app.page, 'unreadable-draft'), '{"version":1,"templ')
  }))

test('a link opens with the end of a sentence stuck to it', () =>
  visit({}, async (app) => {
    for (const end of ['.', '。', ').']) {
      await app.example('model')
      await app.page.goto(url + VERSION_1.link + end)
      await shows(app.editor, /😀/)
    }
  }))

test('a link stops asking once its template is gone, and asks again if undo brings it back', () =>
  visit({ fragment: VERSION_1.link }, async (app) => {
    await app.show('Preview')
    await app.write('<p>mine</p>')
    await shows(app.frame, 'mine')
    await app.editor.press('ControlOrMeta+z')
    await app.button('Run the preview').waitFor()
    await app.example('filters')
    await shows(app.frame, 'HELLO')
  }))

test('the user’s own link is the user’s own workspace', () =>
  visit({}, async (app) => {
    await app.write('<p>mine</p>')
    await app.copy('Share')
    await app.reload()
    await app.show('Preview')
    await shows(app.frame, 'mine')
  }))

test('a workspace too large for an address gets no link', () =>
  visit({}, async (app) => {
    // Random text does not compress.
    await app.pick(
      'A.html',
      Buffer.from(
        `<p/><!--${randomBytes(900_000).toString('base64').replace(/.{90}/g, '$&\n')}-->`,
      ),
    )
    await shows(app.editor, /^<p\/><!--/)
    await app.button('Share').click()
    await shows(app.alert, /too large for a link/)
    assert.match(app.page.url(), /#local=/)
    assert.equal(await app.button('Link copied').count(), 0)
  }))
