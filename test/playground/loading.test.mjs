// Parts of the site that do not arrive.
import { after, test } from 'node:test'
import { shows, startSite } from './site.mjs'

const { visit, close } = await startSite()
after(close)

const answer = (files, handle) => (page) => page.context().route(files, handle)
const missing = (files) => ({
  prepare: answer(files, (route) => route.fulfill({ status: 404 })),
  expected: /404/,
})

test('a main script that fails gives a message', () =>
  visit({ ...missing('**/index-*.js'), waits: false }, async (app) => {
    await shows(app.alert, /has not started/)
    await app.page.getByText('Loading the playground').waitFor({ state: 'hidden' })
  }))

for (const [view, files] of Object.entries({
  'Live race': '**/mount-scene-*.js',
  Preview: '**/*preview-page-*.js',
})) {
  test(`${view} offers a reload if its download fails`, () =>
    visit(missing(files), async (app) => {
      await app.show(view)
      await shows(app.alert, /could not be loaded.*reload the page/s)
      await app.button('Reload').waitFor()
    }))

  test(`${view} says that its download has stalled`, () =>
    visit({ prepare: answer(files, () => {}) }, async (app) => {
      await app.page.clock.install()
      await app.show(view)
      await app.page.getByRole('progressbar').waitFor()
      await app.page.clock.fastForward(9000)
      await app.page.getByText('still not arrived').waitFor()
    }))
}
