// `memo` and TypeScript as options, and the live race.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { lists, shows, startSite } from './site.mjs'

const { visit, close } = await startSite()
after(close)

const rows = (region, start) => region.getByRole('treeitem').filter({ hasText: start })

test('with memo, a mark says what its node depends on, or why it is not reused', () =>
  visit({}, async (app) => {
    await app.write('<div><p :id="a">{{ b + 1 }}</p><i v-focus/></div>')
    await app.button('Options').click()
    await app.page.getByRole('checkbox', { name: /^memo/ }).check()
    await app.page.keyboard.press('Escape')
    await lists(app.marks.getByRole('treeitem'), [
      '<div> dynamic not reused: its child <i> is not; its other children may be',
      '<p> reused until a or its content changes',
      '{{ b + 1 }} reused until b + 1 changes',
      '<i> dynamic not reused: a custom directive runs its hooks on every render',
    ])
    await shows(app.code, /_M\./)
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
