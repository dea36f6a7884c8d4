// Parser steps and Race.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { eventually, lists, shows, startSite } from './site.mjs'

const { visit, close, requests } = await startSite()
after(close)

test('parser steps show the stack, the parent and the growing tree', () =>
  visit({}, async (app) => {
    await app.write('<ul><li>a<li>b</li></ul>')
    await app.show('Parser steps')
    const stack = app.region('Open elements').getByRole('listitem')
    const tree = app.region('Tree so far').getByRole('treeitem')
    const narration = app.region('Parser steps').getByRole('status')
    await lists(stack, ['<ul> current parent'])
    await app.button('Next step').click()
    await app.button('Next step').click()
    await lists(stack, ['<li> current parent', '<ul>'])
    await lists(tree, ['<ul>', '<li> current parent', '"a"'])
    await shows(narration, 'This becomes a child of <li>.')
    await shows(app.editor.locator('.linked'), 'a')

    await app.button('Next step').click()
    await shows(narration, /no <\/li> here, so the parser supplies one/)
    await lists(app.region('Tokens').getByRole('treeitem', { selected: true }), [
      'end tag </li> implied',
    ])
    await lists(stack, ['<ul> current parent'])

    await app.page.getByRole('slider').fill('6')
    await app.button('Play').click()
    await app.button('Pause').waitFor()
    await shows(narration, '</ul> takes its element off the stack.')
    await app.button('Play').waitFor()
    await lists(stack, [])
    await lists(tree, ['<ul>', '<li>', '"a"', '<li>', '"b"'])
    await app.button('First step').click()
    await lists(tree, ['<ul> current parent'])

    await app.editor.clear()
    await shows(narration, 'There is nothing to parse yet.')
  }))

test('the race loads Vue’s compiler on demand, times both, and compares the outputs', () =>
  visit({}, async (app) => {
    const race = app.region('Race')
    await app.show('Race')
    const before = new Set(requests)
    await app.button('Start the race').click()
    await shows(race, /\d× (faster|slower).*\d [µm]s.*\d [µm]s.*The outputs are equal/s)
    await eventually(() => assert.equal(requests.filter((path) => !before.has(path)).length, 1))

    // Vue's compiler never calls a handler of this shape.
    await app.write('<a @click="öffnen"></a>')
    assert.doesNotMatch(await race.textContent(), /outputs/)
    await app.button('Start the race').click()
    await shows(race, /The outputs differ.*wasm.*\.apply\(.*compiler.*\{öffnen\}/s)
  }))

test('the race gives no ratio without a compile, and names the compiler that fails', () =>
  visit({}, async (app) => {
    await app.show('Race')
    for (const [template, reason] of [
      ['only text', /has no element/],
      ['<template lang="pug">p</template>', /has no element/],
      ['<i>'.repeat(600), /passes a limit/],
    ]) {
      await app.write(template)
      await shows(app.region('Race'), reason)
      assert.ok(await app.button('Start the race').isDisabled())
    }
    await app.write('<p v-constructor @a.constructor="b" @constructor="c"></p>')
    await app.button('Start the race').click()
    await shows(app.alert, /^vue-template-compiler failed: /)
  }))
