// The selection is brought into sight in every pane and view, and stays there.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { eventually, isInSight, lists, shows, startSite } from './site.mjs'

const { visit, close } = await startSite()
after(close)

const LINES = Array.from(
  { length: 150 },
  (_, line) =>
    `  <p :id="id${line}" title="${'long enough to wrap '.repeat(line % 9)}">{{ v${line} }}</p>`,
)
const LONG = `<div>\n${LINES.join('\n')}\n</div>`

const selectedRow = (region) => region.getByRole('treeitem', { selected: true })
const row = (region, text) => region.getByRole('treeitem').filter({ hasText: text })

/** Scrolls the editor to a text, and clicks it. */
async function clickInEditor(app, text) {
  const line = app.editor.locator('.cm-line', { hasText: text })
  const share = LONG.indexOf(text) / LONG.length
  await eventually(async () => {
    await app.editor.evaluate(
      ({ parentElement: it }, share) => (it.scrollTop = share * it.scrollHeight),
      share,
    )
    await line.evaluate((it) => it.scrollIntoView({ block: 'center' }), null, { timeout: 1000 })
    await app.clickAt(app.editor, text)
    await shows(app.editor.locator('.linked'), text, 1000)
  })
}

async function allShow(app, text) {
  await shows(app.code.locator('.linked'), text)
  await isInSight(app.code.locator('.linked').first(), '.cm-scroller')
  await isInSight(selectedRow(app.ast), '.tree')
  await isInSight(selectedRow(app.marks), '.tree')
}

test('one click far down is in sight everywhere, for any target, and the pointer does not undo it', () =>
  visit({}, async (app) => {
    await app.write(LONG)
    for (const text of ['id140', 'id61', 'id118']) {
      await clickInEditor(app, text)
      await allShow(app, text)
    }
    for (const choice of ['SSR', 'Raw', 'Client']) {
      await app.choose(choice)
      await app.idle()
      await allShow(app, 'id118')
    }
    await app.editor.evaluate(({ parentElement }) => (parentElement.scrollTop = 0))
    await app.editor.getByText('id1', { exact: true }).hover()
    await shows(app.editor.locator('.linked'), 'id1')
    await app.page.mouse.move(0, 0)
    await allShow(app, 'id118')

    await app.button('Clear selection').click()
    await app.editor.getByText('id1', { exact: true }).hover()
    await allShow(app, 'id1')
  }))

test('a picked expression keeps its mark for any target, and can be picked again after Escape', () =>
  visit({}, async (app) => {
    await app.choose('Without with')
    await app.write('<p :id="one + two">x</p>')
    await app.clickAt(app.editor, 'two', 1)
    for (const [target, code] of Object.entries({
      Client: 'one + two',
      SSR: 'one + two',
      'Without with': '_vm.one + _vm.two',
    })) {
      await app.choose(target)
      await app.idle()
      await shows(app.code.locator('.linked'), code)
    }
    await app.page.keyboard.press('Escape')
    await lists(selectedRow(app.marks), [])
    await app.clickAt(app.editor, 'two', 1)
    await app.page.mouse.move(0, 0)
    await shows(app.editor.locator('.linked'), 'one + two')
  }))

test('tokens follow a pick, and the other views follow a token', () =>
  visit({}, async (app) => {
    const tokens = app.region('Tokens')
    await app.write('<div><p>a</p><b>c</b><i>d</i></div>')
    await row(app.marks, /^<b>/).click()
    await app.show('Parser steps')
    await lists(selectedRow(tokens), ['start tag <b>'])
    await app.clickAt(app.editor, '</p>', 2)
    await lists(selectedRow(tokens), ['end tag </p>'])
    await row(app.region('Tree so far'), '"a"').click()
    await lists(selectedRow(tokens), ['text "a"'])
    await row(tokens, '<i>').click()
    await app.show('Stages')
    await shows(selectedRow(app.marks), /^<i>/)
    await shows(app.code.locator('.linked'), `_c('i', [_v("d")])`)
    await lists(app.editor.locator('.unread'), [])
  }))

test('the AST opens folds and scrolls sideways to reach a pick', () =>
  visit({}, async (app) => {
    await app.write(`${'<div>'.repeat(30)}<hr>${'</div>'.repeat(30)}`)
    await app.ast.getByRole('tree').press('Home')
    await app.ast.getByRole('tree').press('ArrowLeft')
    await lists(app.ast.getByRole('treeitem'), ['{<div>}'])
    await app.clickAt(app.editor, 'hr')
    await isInSight(row(app.ast, '"hr"').locator('.code'), '.tree')
  }))

test('a fold stays with its node', () =>
  visit({}, async (app) => {
    const labels = app.marks.locator('[role=treeitem] .entry > .code')
    await app.write('<ul><li>a</li><li>b</li></ul>')
    await row(app.marks, /^<li>/).first().locator('.twisty').click()
    await lists(labels, ['<ul>', '<li>', '<li>', '"b"'])
    await app.write('<ul><li>new</li><li>a</li><li>b</li></ul>')
    await lists(labels, ['<ul>', '<li>', '"new"', '<li>', '<li>', '"b"'])
    await app.write('<ul><li>new</li><li>b</li></ul>')
    await lists(labels, ['<ul>', '<li>', '"new"', '<li>', '"b"'])
  }))

test('steps start again for another workspace, and say why an element is left out', () =>
  visit({}, async (app) => {
    const narration = app.region('Parser steps').getByRole('status')
    await app.show('Parser steps')
    await app.button('Last step').click()
    await app.example('impliedTags')
    await shows(app.page.locator('.count'), /^1 \//)

    await app.write('<div><p v-else><b>a</b></p></div>')
    await app.button('Next step').click()
    await shows(narration, /leaves no node.*does not follow an element with v-if/)
    await app.button('Next step').click()
    await shows(narration, /inside <p>, which is left out/)
    assert.equal(await app.region('Tokens').getByText('left out').count(), 4)
  }))

test('steps give the true reason for each loss, and a fold arrow only folds', () =>
  visit({}, async (app) => {
    const narration = app.region('Parser steps').getByRole('status')
    await app.write('<div></s><x><template #a/><template #a/></x></div><b/><i/>')
    await app.show('Parser steps')
    for (const [step, reason] of Object.entries({
      2: /nothing for it to close/,
      4: /later slot of the same name/,
      8: /<b> is a second root/,
      9: /one root element, and this is outside it/,
    })) {
      await app.page.getByRole('slider').fill(step)
      await shows(narration, reason)
    }
    await row(app.region('Tree so far'), '<x>').locator('.twisty').click()
    await lists(app.region('Tree so far').getByRole('treeitem'), ['<div>', '<x>'])
    await shows(app.page.locator('.count'), '9 / 9')
  }))
