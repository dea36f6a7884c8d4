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
      '<div> dynamic not reused: it holds <i>, which is built on every render',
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

test('the preview shows which components wait while the user types, and when they catch up', () =>
  visit({ fragment: '#example=waiting' }, async (app) => {
    const vnodes = app.region('Vnodes')
    const cards = (label) => Array(3).fill(`<my-card> ${label}`)
    await app.show('Preview')
    await lists(rows(vnodes, /^<my-card>/), cards('created'))
    // The pause ends when the test says so.
    await app.frame.evaluate(() => (globalThis.setTimeout = (run) => (globalThis.endPause = run)))
    await app.frame.getByRole('textbox').pressSequentially('abc')
    await shows(app.frame, /3 characters.*Plums: render 1$/s)
    await lists(rows(vnodes, /^<my-card>/), cards('waits for a pause'))
    await shows(vnodes.getByRole('status'), /^Render 4:.*pause in typing: 3 components\.$/)
    await app.frame.evaluate(() => globalThis.endPause())
    await lists(rows(vnodes, /^<my-card>/), cards('caught up'))
    await shows(vnodes.getByRole('status'), /3 components caught up, \d+ ms after the last key/)
    await shows(app.frame, /Plums: render 2$/)
    // Outside typing, nothing waits.
    await app.button('Render again').click()
    await lists(rows(vnodes, /^<my-card>/), cards('created'))
    await shows(app.frame, /Plums: render 3$/)
  }))

test('a node’s whole list of inputs can be read, and SSR leaves the marks as they are', () =>
  visit({ fragment: '#example=memo' }, async (app) => {
    const names = [...'abcdefg', 'aRatherLongName.thatGoesOn.beyondTheEnd']
    await app.write(`<p ${names.map((name, index) => `:x${index}="${name}"`).join(' ')}/>`)
    await app.marks.getByRole('treeitem').click()
    for (const target of ['Client', 'SSR']) {
      await app.choose(target)
      await app.idle()
      await lists(app.marks.getByRole('treeitem'), [
        '<p> reused until a, b, c, d, e, f, or … changes',
      ])
      await shows(app.marks.locator('.why'), `until a, b, c, d, e, f, g, or ${names[7]} changes`)
    }
  }))

test('with memo, a click on an interpolation selects its text node, in the template and in the code', () =>
  visit({ fragment: '#example=memo' }, async (app) => {
    await app.write('<ul><li v-for="row in rows" :key="row.id">{{ row.name }}</li></ul>')
    for (const [pane, text] of [
      [app.editor, '{{'],
      [app.editor, 'name'],
      [app.code, 'name'],
    ]) {
      await app.page.keyboard.press('Escape')
      await app.clickAt(pane, text, 1)
      await app.page.mouse.move(0, 0)
      await shows(app.marks.getByRole('treeitem', { selected: true }), /^\{\{ row\.name \}\}/)
    }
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

test('the live race tells what waited, gives no ratio while cold, and is quick to tab through', () =>
  visit({}, async (app) => {
    const [plain, memo] = ['Without memo', 'With memo'].map(app.region)
    await app.show('Live race')
    for (const side of [plain, memo]) await side.locator('input').first().press('a')
    await shows(
      plain.locator('.account'),
      /^The last update rendered \d{3,} components\. A ratio needs 23 more/,
    )
    await shows(
      memo.locator('.account'),
      /^The last update rendered \d components\. \d+ ms after it, \d{3,} caught up in \d+ ms/,
    )
    await shows(app.region('Live race').getByRole('status'), '')
    await plain.locator('input').first().press('Tab')
    assert.equal(await memo.locator(':focus').count(), 1)
  }))
