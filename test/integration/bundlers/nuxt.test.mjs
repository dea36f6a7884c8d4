// Nuxt 2.18, set up as docs/bundlers.md says. It builds for the server and for the browser at once.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { launchChromium } from '../../support/browser.mjs'
import { tarball } from '../../support/project.mjs'
import * as app from './fixture.mjs'

test('a generated site is rendered on the server, and comes alive with memo', async (t) => {
  const project = app.appProject('nuxt')
  await project.install('--ignore-scripts', tarball())
  const { output } = await project.run('node_modules/.bin/nuxt', ['generate'], { env: app.TRAP })
  assert.doesNotMatch(output, /compiles no templates/)
  app.assertServerHtml(project.read('dist/index.html'))
  const browser = await launchChromium()
  t.after(() => browser.close())
  const page = await app.openBuild(t, browser, project.path('dist'))
  await page.waitForFunction('window.stacks')
  await app.assertAppWorks(page)
  await app.assertReuses(page)
})
