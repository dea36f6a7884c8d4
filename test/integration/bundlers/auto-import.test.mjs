// Plugins that import components and directives find them by reading render code, also under `memo`.
import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { launchChromium } from '../../support/browser.mjs'
import { Project, tarball } from '../../support/project.mjs'
import * as app from './fixture.mjs'

const PAGE = '<div id="app"></div><script src="main.js"></script>'
const project = new Project(app.fixturePath('projects/auto-import'))

let browser
before(async () => {
  await project.install(tarball())
  browser = await launchChromium()
})
after(() => browser.close())

const BUILDS = {
  'vuetify-loader': [['node', ['build.cjs']], PAGE],
  'unplugin-vue-components': [['node_modules/.bin/vite', ['build']]],
}

for (const [plugin, [command, html]] of Object.entries(BUILDS))
  test(`${plugin} finds components, functional ones and directives`, async (t) => {
    await project.run(...command, { env: app.TRAP })
    const page = await app.openBuild(t, browser, project.path('dist'), html)
    assert.equal(await page.locator('v-row, v-col, v-chip, v-text-field').count(), 0)
    await page.locator('.row > .col .v-text-field input').pressSequentially('ab')
    assert.equal(await page.textContent('.row > .col .v-chip'), 'ab')
    await page.locator('h1').dispatchEvent('mousedown')
    await page.locator('h1 .v-ripple__container').waitFor({ state: 'attached' })
    assert.ok(await page.$eval('h1', (h1) => h1.closest('.row').parentNode.__vue__._memoTemplates))
  })
