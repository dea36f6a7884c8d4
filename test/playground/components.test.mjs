// Whole .vue files in the preview.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { serve } from '../support/browser.mjs'
import { eventually, lists, shows, startSite } from './site.mjs'

const { visit, close } = await startSite()
after(close)

const file = ({
  template = '<p @click="n++">{{ n }}</p>',
  script = 'export default { data: () => ({ n: 1 }) }',
  style = 'p { color: red }',
} = {}) =>
  `<template>\n${template}\n</template>\n<script>\n${script}\n</script>\n<style scoped>\n${style}\n</style>`

const hasColor = (locator, expected) =>
  eventually(async () =>
    assert.equal(await locator.evaluate((it) => getComputedStyle(it).color), expected),
  )

async function run(app, text, data = '{}') {
  await app.write(text)
  await app.show('Preview')
  await app.write(data, app.data)
}

test('the example runs its script and its scoped styles, with the data as props', () =>
  visit({ fragment: '#example=component' }, async (app) => {
    await app.show('Preview')
    await app.frame.getByRole('button', { name: 'Add 3' }).click()
    await hasColor(app.frame.locator('h1'), 'rgb(0, 128, 128)')
    await app.write('{ "title": "T", "step": 5 }', app.data)
    await shows(app.frame, /^T\s+Add 5\s+The count is 3\.$/)
    await app.write('{ "step": "5", "other": 1 }', app.data)
    await shows(app.alert, /Invalid prop/)
    await app.page.getByText('It does not declare other.').waitFor()
    await app.write('{ "step": 6, "other": 1 }', app.data)
    await lists(app.alert, [])
  }))

test('edits show as they are made, and only a new script starts the state afresh', () =>
  visit({}, async (app) => {
    const paragraph = app.frame.locator('p')
    await run(app, file())
    await paragraph.click()
    await app.write(file({ style: 'p { color: blue }' }))
    await hasColor(paragraph, 'rgb(0, 0, 255)')
    await app.write(file({ template: '<p>\n\n{{ n }}!</p>' }))
    await shows(paragraph, '2!')
    await hasColor(paragraph, 'rgb(255, 0, 0)')
    await app.write(
      file({
        script: "import { ref } from 'vue'\nexport default { setup: () => ({ n: ref(7) }) }",
      }),
    )
    await shows(paragraph, '7')
    await app.write(
      file({
        script: "import Vue from 'vue'\nexport default Vue.extend({ data: () => ({ n: 8 }) })",
      }),
    )
    await shows(paragraph, '8')
    await app.write('<p>plain</p>')
    await shows(paragraph, 'plain')
    assert.equal(
      await app.frame.evaluate(
        () =>
          [...document.querySelectorAll('style')].filter((it) => /red/.test(it.textContent)).length,
      ),
      0,
    )
  }))

test('an error names its line in each block, and undoing it finds the state as it was', () =>
  visit({}, async (app) => {
    await run(app, file())
    await app.frame.locator('p').click()
    for (const [parts, message] of [
      [{ script: 'export default {\n  a b\n}' }, /^Line 6\s+SyntaxError/],
      [{ script: '\nmissing()' }, /^Line 6\s+ReferenceError/],
      [{ style: 'b {}\np { color: red' }, /^Line 9\s+This \{ in the CSS lacks/],
      [{ style: 'p { color: v-bind(n) }' }, /^Line 8\s+The loader leaves out v-bind/],
      [{ template: '<p>\n{{ n +\n n.a.b }}</p>' }, /^Line 4\s+TypeError/],
      [{ template: '<p>\n{{ other }}</p>' }, /^Line 3\s+Vue warns: Property or method "other"/],
    ]) {
      await app.write(file(parts))
      await shows(app.alert, message)
      await app.write(file())
      await lists(app.alert, [])
      await shows(app.frame, '2')
    }
    const script = 'export default {\n  data: () => ({ n: 0 }),\n  watch: { n() { for (;;); } },\n}'
    await app.write(file({ script }))
    await shows(app.frame, '0')
    await app.frame.locator('p').click()
    await shows(app.alert, /^Line 7\s+A loop was stopped/)
  }))

test('a script that the loader cannot run gives way to the data pane, and the page says so', () =>
  visit({}, async (app) => {
    const rest = '<template><p>{{ n }}</p></template><style scoped>p { color: red }</style>'
    await run(app, rest, '{ "n": "given" }')
    for (const [block, cause] of [
      ['<script setup>const n = 1</script>', /script does not run.*<script setup>.*data pane/],
      ['<script lang="ts">export default {}</script>', /written in ts/],
      ['<script src="./a.js"></script>', /another file, \.\/a\.js/],
      ["<script>import A from './A.vue'</script>", /imports \.\/A\.vue/],
      ['<script>export default { render: () => <p/> }</script>', /JSX/],
      ['<style lang="scss">p { b { top: 0 } }</style>', /style is left out.*scss/],
    ]) {
      await app.write(rest + block)
      await shows(app.region('Result').locator('.caption'), cause)
      await shows(app.frame, 'given')
      await hasColor(app.frame.locator('p'), 'rgb(255, 0, 0)')
      await lists(app.alert, [])
    }
  }))

test('a link’s script waits for consent, and reaches neither the network nor the page', async (t) => {
  const other = await serve({})
  t.after(other.close)
  const script = `const blocked = []
    const note = (name) => () => blocked.push(name)
    await import('${other.url}/module.js').catch(note('import'))
    await fetch('${other.url}/fetch').catch(note('fetch'))
    try { parent.document } catch { note('page')() }
    // A frame inside would have a WebRTC of its own.
    const src = URL.createObjectURL(new Blob(['parent.postMessage("ran", "*")'], { type: 'text/javascript' }))
    const inner = Object.assign(document.createElement('iframe'), { srcdoc: '<script src=' + src + '><\\/script>' })
    addEventListener('message', ({ data }) => data === 'ran' && blocked.push('ESCAPED'))
    await new Promise((go) => document.head.append(Object.assign(inner, { onload: () => setTimeout(go, 100) })))
    export default { data: () => ({ n: blocked.join() }) }`
  const expected = new RegExp(`Content.Security.Policy|${other.url}|blob:`)
  const link = await visit({}, async (app) => {
    await app.write(file({ script, style: `@import url(${other.url}/style.css);` }))
    return app.copy('Share')
  })
  await visit({ fragment: new URL(link).hash, expected }, async (app) => {
    await app.show('Preview')
    assert.equal(await app.page.locator('iframe').count(), 0)
    await app.button('Run the preview').click()
    await shows(app.frame, 'import,fetch,page')
    assert.deepEqual(other.requests, [])
  })
})
