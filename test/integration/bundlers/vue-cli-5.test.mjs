// Vue 2.7 and Vue CLI 5, set up as docs/bundlers.md says.
import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { launchChromium } from '../../support/browser.mjs'
import { tarball } from '../../support/project.mjs'
import * as app from './fixture.mjs'

const project = app.appProject('vue-cli-5')

let browser
before(async () => {
  await project.install('--ignore-scripts', tarball())
  browser = await launchChromium()
})
after(() => browser.close())

for (const MEMO of ['', '1'])
  test(`a production build ${MEMO ? 'with memo ' : ''}runs, and maps exceptions to the template`, async (t) => {
    const env = { ...app.TRAP, MEMO }
    await project.run('node_modules/.bin/vue-cli-service', ['build', 'main.js'], { env })
    const page = await app.openBuild(t, browser, project.path('dist'))
    if (MEMO) await app.assertReuses(page)
    await app.assertAppWorks(page)
    await page.click('#setup')
    assert.match(await page.textContent('#setup'), /^42/)
    await app.assertExceptionsMap(page, project, { isMinified: true })
  })
