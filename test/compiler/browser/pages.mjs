// A browser, and a server with the package and Vue's runtime, for the tests of one file.
import assert from 'node:assert/strict'
import { after, before } from 'node:test'
import { launchChromium, serve } from '../../support/browser.mjs'
import { projectPath } from '../../support/paths.mjs'

/** Returns `openPage(t)`: a new page, in which a warning of Vue or an uncaught error fails `t`. */
export function usePages(routes = {}) {
  let browser, server
  before(async () => {
    browser = await launchChromium()
    server = await serve({
      '/': '<!doctype html><link rel="icon" href="data:,"><script src="/vue.js"></script><body>',
      '/vue.js': { file: projectPath('node_modules/vue/dist/vue.runtime.js') },
      '/dist/': { folder: projectPath('dist') },
      ...routes,
    })
  })
  after(() => Promise.all([browser?.close(), server?.close()]))

  return async function openPage(t) {
    const page = await browser.newPage()
    const complaints = []
    page.on('pageerror', (error) => complaints.push(error.message))
    page.on(
      'console',
      (message) => /^\[Vue/.test(message.text()) && complaints.push(message.text()),
    )
    t.after(async () => {
      await page.close()
      assert.deepEqual(complaints, [])
    })
    await page.goto(server.url)
    return page
  }
}
