// `memo` and TypeScript as options, and the live race.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import Vue from 'vue'
import { lists, shows, startSite } from './site.mjs'

const { visit, close } = await startSite()
after(close)

const rows = (region, start) => region.getByRole('treeitem').filter({ hasText: start })

test('with memo, a mark says what its node depends on, or why it is not reused', () =>
  visit({}, async (app) => {
    await app.write('<div><p :id="a">{{ b + 1 }}</p><i v-focus/><hr><br no-memo><slot/></div>')
    await app.button('Options').click()
    await app.page.getByRole('checkbox', { name: /^memo/ }).check()
    await app.page.keyboard.press('Escape')
    await lists(app.marks.getByRole('treeitem'), [
      '<div> dynamic not reused: its child <i> is not; its other children may be',
      '<p> reused until a or its content changes',
      '{{ b + 1 }} reused until b + 1 changes',
      '<i> dynamic not reused: a custom directive runs its hooks on every render',
      '<hr> static not hoisted: it is empty; memo reuses it',
      '<br> static not hoisted: it is empty; not reused: <br> has no-memo',
      '<slot> reused until its content changes',
    ])
    await shows(app.code, /_M\./)
    await app.button('中文').click()
    await shows(app.region('静态标记'), /直到 a 或其内容发生变化.*memo 会复用它/s)
  }))

test('the preview shows which vnodes an update reused, after a click and after new data', () =>
  visit({ fragment: '#example=memo' }, async (app) => {
    const items = rows(app.region('Vnodes'), /^<li>/)
    await app.show('Preview')
    await lists(items, ['<li> created', '<li> created', '<li> created'])
    await app.frame.getByText('Pears').click()
    await lists(items, ['<li> reused', '<li> created', '<li> reused'])
    const data = JSON.parse(await app.data.textContent())
    data.fruits[1].count = data.fruits[2].count = 1
    await app.write(JSON.stringify(data), app.data)
    await lists(items, ['<li> reused', '<li> reused', '<li> created'])
    await shows(app.frame, /Plums: 1/)

    await app.button('Render again').click()
    await lists(items, ['<li> reused', '<li> reused', '<li> reused'])
    data.fruits.splice(1, 0, { id: 9, name: 'Figs', count: 0 })
    await app.write(JSON.stringify(data), app.data)
    await lists(items, ['<li> reused', '<li> created', '<li> reused', '<li> reused'])
    data.fruits.shift()
    await app.write(JSON.stringify(data), app.data)
    await lists(items, ['<li> reused', '<li> reused', '<li> reused'])
    await lists(app.frame.getByRole('listitem'), ['Figs: 0', 'Pears: 1', 'Plums: 1'])
  }))

test('the preview shows a component that memo passes over, and its next render', () =>
  visit({ fragment: '#example=memo' }, async (app) => {
    const labels = /^<(demo-list|b)>/
    await app.write(`<div><button @click="fruits[0].count++">{{ search }}</button><input v-model="search">
      <demo-list :items="fruits" #default="{ item }"><b>{{ item.count }}</b></demo-list></div>`)
    await app.show('Preview')
    await app.frame.getByRole('textbox').fill('a')
    await lists(rows(app.region('Vnodes'), labels), [
      '<demo-list> reused',
      ...Array(3).fill('<b> reused'),
    ])
    // The catch-up is a render too, and must not come after the click's.
    await app.frame.getByRole('textbox').evaluate(() => new Promise((go) => setTimeout(go, 400)))
    await app.frame.getByRole('button').click()
    await lists(app.frame.locator('b'), ['1', '0', '0'])
    await lists(rows(app.region('Vnodes'), labels).nth(1), ['<b> created'])
  }))

test('copied memo code is a script that brings its helper', () =>
  visit({ fragment: '#example=memo' }, async (app) => {
    for (const choice of ['Formatted', 'Raw', 'Without with']) {
      await app.choose(choice)
      await app.idle()
      const render = new Function(`${await app.copy('Copy')}\nreturn render`)()
      const vnode = new Vue({ render, data: { search: '', fruits: [] } })._render()
      assert.equal(vnode.children.at(-1).children[0].text, '0 kinds')
    }
  }))

test('TypeScript is an option, and a file whose script is TypeScript turns it on', () =>
  visit({ fragment: '#example=typescript' }, async (app) => {
    await app.show('Preview')
    await app.frame.getByRole('button').click()
    await shows(app.frame, /^3\.0 MB/)
    await app.example('filters')
    const template = '<template><p>{{ greeting as string }}</p></template>'
    await app.write(template)
    await shows(app.page.locator('.findings'), /TypeScript/)
    await app.write(`${template}<script lang="ts"></script>`)
    await shows(app.frame, 'hello')
  }))

test('the live race runs a form and a table both ways, to the same page', () =>
  visit({}, async (app) => {
    const sides = ['Without memo', 'With memo'].map(app.region)
    await app.show('Live race')
    for (const side of sides) {
      await side.locator('input').nth(2).fill('typed')
      await shows(side.locator('.item').nth(2), /5 \/ 40$/)
    }
    for (const [scene, sign] of [
      [/^Form/, '.filled'],
      [/^Table/, '.chosen'],
    ]) {
      await app.page.getByRole('radio', { name: scene }).check()
      await app.button('Start the race').click()
      await shows(app.region('Live race').getByRole('status'), /^[\d.]+× (faster|slower)$/, 120_000)
      const [plain, memo] = await Promise.all(sides.map((it) => it.locator('.scene').innerHTML()))
      assert.ok(plain === memo && (await sides[1].locator(sign).count()) > 0)
    }
  }))
