// The template on Vue's runtime.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { serve } from '../support/browser.mjs'
import { IS_FIREFOX } from '../support/browsers.mjs'
import { lists, shows, startSite } from './site.mjs'

const { visit, close } = await startSite()
after(close)

async function openPreview(app, template, data) {
  await app.write(template)
  await app.show('Preview')
  await app.write(data, app.data)
  await app.button('Restart').click()
  return app.frame
}
const vnodeRows = (app) => app.region('Vnodes').getByRole('treeitem')
const staleMark = (app) => app.region('Result').getByRole('status')

test('the preview runs on Vue, and shows what came from the static cache', () =>
  visit({}, async (app) => {
    const template = '<div><p><b>a</b></p><button @click="n++">{{ n }}</button></div>'
    const body = await openPreview(app, template, '{ "n": 1 }')
    const vnodes = (origin, n) =>
      lists(app.region('Vnodes').getByRole('treeitem'), [
        '<div> created',
        ...['<p>', '<b>', '"a"'].map((label) => `${label} ${origin}`),
        '<button> created',
        `"${n}" created`,
      ])
    assert.equal(
      await app.page.locator('iframe').getAttribute('sandbox'),
      'allow-scripts allow-forms',
    )
    await vnodes('created, now cached', 1)
    await body.getByRole('button').click()
    await vnodes('reused from the cache', 2)
    await app.write('{ "n": 7 }', app.data)
    await vnodes('reused from the cache', 7)
    await shows(body, 'a7')
    await app.button('Render again').click()
    await shows(app.region('Vnodes').getByRole('status'), 'Render 4: 3 of 6 vnodes reused')
    await app.button('Restart').click()
    await vnodes('created, now cached', 7)
  }))

test('errors of rendering, handlers, data and the template appear in place', () =>
  visit({}, async (app) => {
    const body = await openPreview(
      app,
      '<button @click="a.b.c()">{{ a.b.length }}</button>',
      '{ "a": {} }',
    )
    await shows(app.region('Result').getByRole('alert'), /TypeError.*(length|undefined)/)
    await app.write('{ "a": { "b": "xy" } }', app.data)
    await shows(body, '2')
    await lists(app.alert, [])
    await body.getByRole('button').click()
    await shows(app.alert, /c is not a function/)
    await app.write('{ "a": ', app.data)
    await shows(app.alert, /not valid JSON at line 1, column 8/)
    await app.write('[]', app.data)
    await shows(app.alert, /must be a JSON object/)
    await app.write('<p>{{ a + }}</p>')
    await shows(app.region('Result'), /Correct the errors/)
  }))

test('the gallery’s filter and component exist in the preview', () =>
  visit({}, async (app) => {
    await app.show('Preview')
    for (const [name, text] of Object.entries({ filters: 'HELLO', scopedSlots: 'applepear' })) {
      await app.example(name)
      await shows(app.frame, text)
      await lists(app.alert, [])
    }
  }))

test('the preview reaches neither the network nor the page', async (t) => {
  const other = await serve({ '/control': 'reached' })
  t.after(other.close)
  const template = `<div>
    <img src="${other.url}/image" @error="blocked.push('image')">
    <iframe src="${other.url}/frame"></iframe>
    <p style="background: url(${other.url}/style)">{{ blocked.slice().sort().join() }}</p>
    <button @click="
      const w = $event.view;
      w.fetch('${other.url}/fetch').catch(() => blocked.push('fetch'));
      try { w.parent.document } catch (e) { blocked.push('page') }
      if (!w.RTCPeerConnection) blocked.push('rtc')
    ">ask</button>
    <button @click="$event.view.location = '${other.url}/navigation'">leave</button>
  </div>`
  await visit({ expected: new RegExp(`Content Security Policy|${other.url}`) }, async (app) => {
    const body = await openPreview(app, template, '{ "blocked": [] }')
    await shows(body.locator('p'), 'image')
    await body.getByText('ask').click()
    await shows(body.locator('p'), 'fetch,image,page,rtc')
    await app.page.evaluate(() =>
      addEventListener(
        'securitypolicyviolation',
        (event) => (globalThis.refused = event.effectiveDirective),
      ),
    )
    await body.getByText('leave').click({ noWaitAfter: true })
    await app.page.waitForFunction(() => globalThis.refused === 'frame-src')
    await app.page.evaluate((url) => fetch(url, { mode: 'no-cors' }), `${other.url}/control`)
    assert.deepEqual(other.requests, ['/control'])
  })
})

test('cached trees are known as such, also in lists, and scoped slots show their content', () =>
  visit({}, async (app) => {
    const template = `<div><template v-once><b>{{ n }}</b></template><i v-for="a in 1" v-once :key="a"/><p v-for="a in 1" :key="'p' + a"><u v-once/></p><demo-list :items="items" #default="{ item }"><s>{{ item }}</s></demo-list></div>`
    await openPreview(app, template, '{ "n": 1, "items": ["x"] }')
    await shows(app.frame, '1x')
    await app.write('{ "n": 2, "items": ["y"] }', app.data)
    await lists(vnodeRows(app), [
      '<div> created',
      ...['<b>', '"1"', '<i>'].map((label) => `${label} reused from the cache`),
      '<p> created',
      '<u> created, but not patched',
      ...['<demo-list>', '<ul>', '<li>', '<s>', '"y"'].map((label) => `${label} created`),
    ])
  }))

test('the preview goes on after a patch throws', () =>
  visit({}, async (app) => {
    const template = '<ul><li v-for="id in ids" :key="id">{{ id }}</li></ul>'
    const body = await openPreview(app, template, '{ "ids": [1, 2, 3] }')
    await shows(body, '123')
    await app.write('{ "ids": [2, 2, 4] }', app.data)
    await shows(app.alert, /Duplicate keys.*built it anew/s)
    await shows(body, '224')
    await app.write('{ "ids": [7, 8, 9] }', app.data)
    await shows(body, '789')
    await app.write('{ "ids": [7, 8] }', app.data)
    await shows(body, '78')
    await lists(app.alert, [])

    await app.write('<p><component :is="tag"/>{{ tag }}</p>')
    await app.write('{ "tag": "a b" }', app.data)
    await shows(app.alert, /InvalidCharacterError/)
    await shows(staleMark(app), /last render failed/)
    await app.write('{ "tag": "b" }', app.data)
    await shows(body, 'b')
  }))

test('a form can be submitted, and stays on the page', () =>
  visit({}, async (app) => {
    const form = (modifier) => `<form @submit${modifier}="n++"><button>{{ n }}</button></form>`
    const body = await openPreview(app, `<div>${form('.prevent')}${form('')}</div>`, '{ "n": 0 }')
    await body.getByRole('button').first().click()
    await body.getByRole('button').last().click()
    await shows(body, '22')
  }))

test('an old result is marked, and an old error goes', () =>
  visit({}, async (app) => {
    const template = '<p><a @click="a.no()">{{ a.b }}</a><b @click="a.b++">+</b></p>'
    const body = await openPreview(app, template, '{ "a": { "b": 1 } }')
    await body.locator('a').click()
    await shows(app.alert, /not a function/)
    await body.locator('b').click()
    await lists(app.alert, [])
    await app.write('{ "a": null }', app.data)
    await shows(staleMark(app), /last render failed/)
    await shows(app.region('Vnodes').getByRole('status'), 'Out of date')
    await app.write('{ "a": ', app.data)
    await shows(staleMark(app), /data has a mistake/)
    await app.write('{ "a": { "b": 5 } }', app.data)
    await shows(body, '5+')
    await lists(staleMark(app), [])
  }))

test('an error after a click stays, with its line, and the frame goes on', () =>
  visit({}, async (app) => {
    const template = '<div>\n<button @click="user = null">Out</button>\n{{ user.name }}</div>'
    const body = await openPreview(app, template, '{ "user": { "name": "A" } }')
    await body.evaluate(() => (globalThis.isSameFrame = true))
    await body.getByRole('button').click()
    await shows(app.alert, /^Line 3\s+TypeError/)
    await shows(staleMark(app), /last render failed/)
    await app.button('Line 3').click()
    await shows(app.editor.locator('.linked'), '{{ user.name }}</div>')
    await app.write('{ "user": { "name": "B" } }', app.data)
    await shows(body, /B$/)
    await lists(app.alert, [])
    assert.ok(await body.evaluate(() => globalThis.isSameFrame))
  }))

test('an edit writes only what it changes, and never into what a handler has put there', () =>
  visit({}, async (app) => {
    const template =
      '<div><b v-for="u in users" @click="selected = u">{{ u.name }}</b>|{{ selected.name }}|{{ n }}</div>'
    const data = (name, rest) =>
      JSON.stringify({ users: [{ name: 'a' }, { name: 'b' }], selected: { name }, ...rest })
    const body = await openPreview(app, template, data('none', { n: 1 }))
    await body.getByText('b', { exact: true }).click()
    await shows(body, 'ab|b|1')
    for (const [text, expected] of [
      [data('none', { n: 2 }), 'ab|b|2'],
      [data('none', { n: 3, more: [] }), 'ab|b|3'],
      [data('other', { n: 3, more: [] }), 'ab|other|3'],
    ]) {
      await app.write(text, app.data)
      await shows(body, expected)
    }
  }))

test('the running state outlives a broken edit, its undoing, and a new template', () =>
  visit({}, async (app) => {
    const body = await openPreview(
      app,
      '<p @click="n++">{{ n }}<b v-for="a in 1" :key="a"><i v-once>!</i></b></p>',
      '{ "n": 1 }',
    )
    await body.locator('p').click()
    for (const [editor, broken] of [
      [app.editor, '<p>{{ n + }}</p>'],
      [app.editor, '<p>{{ n.a.b }}</p>'],
      [app.data, '{'],
    ]) {
      await app.write(broken, editor)
      await shows(app.region('Result'), /Correct the errors|Out of date/)
      await editor.press('ControlOrMeta+z')
      await app.idle()
      await lists(app.region('Result').getByText(/Correct the errors|Out of date/), [])
      await app.button('Render again').click()
      await shows(body, '2!')
    }
    await app.write('<p>{{ n }}<b v-for="a in 1" :key="a"><i v-once>?</i></b></p>')
    await shows(body, '2?')
  }))

test('a handler’s error goes when its cause may be mended, though nothing renders', () =>
  visit({}, async (app) => {
    const template = '<p><a @click="list.push(1)">push</a><b @click="list = []">mend</b></p>'
    const body = await openPreview(app, template, '{ "list": null }')
    for (const mend of [
      () => app.write('{ "list": 0 }', app.data),
      () => body.locator('b').click(),
    ]) {
      await body.locator('a').click()
      await shows(app.alert, /TypeError/)
      await mend()
      await lists(app.alert, [])
    }
  }))

test('v-once has true labels in a scoped slot, and under a key that changes', () =>
  visit({}, async (app) => {
    const template = `<div><demo-list :items="items" #default><b v-once>{{ k }}</b></demo-list><p :key="k"><i v-for="a in 1" :key="a"><u v-once/></i></p></div>`
    const once = vnodeRows(app).filter({ hasText: /^<[bu]>/ })
    await openPreview(app, template, '{ "items": [1, 2], "k": 1 }')
    await lists(once, ['<b> created, now cached', '<b> created, now cached', '<u> created'])
    await app.write('{ "items": [3, 4], "k": 1 }', app.data)
    await lists(once, [
      '<b> reused from the cache',
      '<b> reused from the cache',
      '<u> created, but not patched',
    ])
    await app.write('{ "items": [3, 4], "k": 2 }', app.data)
    await lists(once.last(), ['<u> created'])
  }))

test('an endless loop is stopped', () =>
  visit({}, async (app) => {
    const template = '<p><a @click="n; while (true) {}">loop</a><b @click="n++">{{ n }}</b></p>'
    const body = await openPreview(app, template, '{ "n": 0 }')
    await body.locator('a').click()
    await shows(app.alert, /loop was stopped/)
    await body.locator('b').click()
    await shows(body, 'loop1')
    await app.write(
      '<p><template v-for="a in 1e7">{{ Array(1e4).fill(a).join().length }}</template></p>',
    )
    await shows(staleMark(app), /last render failed/)
  }))

const SHARES_THREAD = IS_FIREFOX && 'Firefox runs the frame on the page’s thread'

test('Restart revives a frame that no longer answers', { skip: SHARES_THREAD }, () =>
  visit({}, async (app) => {
    const hang = `$event.view.setTimeout('for (;;);', 200)`
    const body = await openPreview(app, `<p @click="${hang}">{{ n }}</p>`, '{ "n": 1 }')
    await body.locator('p').click()
    await shows(staleMark(app), /not answering/)
    await app.button('Restart').click()
    await shows(app.region('Vnodes').getByRole('status'), /^Render 1:/)
    await app.write('{ "n": 2 }', app.data)
    await shows(body, '2')
  }),
)
