// Vue 2.6.10, Vue CLI 4, webpack 4, vue-loader 15.9 and Jest 24, set up as docs/replacing.md says.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { after, before, test } from 'node:test'
import { parse } from 'acorn'
import { applyRecipe } from '../package/recipes.mjs'
import { launchChromium } from '../../support/browser.mjs'
import * as app from './fixture.mjs'

const SERVICE = 'node_modules/.bin/vue-cli-service'
const project = app.appProject('vue-cli-4')

// Parts of this toolchain hash with MD4, which Node 17 put behind the flag.
const OLD_HASHES = '--openssl-legacy-provider'
const NODE_OPTIONS = `${OLD_HASHES} ${app.TRAP.NODE_OPTIONS}`
const build = (args, env) =>
  project.run(SERVICE, ['build', ...args], { env: { NODE_OPTIONS, ...env } })

const scripts = (folder) =>
  fs
    .readdirSync(project.path(folder))
    .filter((file) => file.endsWith('.js'))
    .map((file) => project.read(`${folder}/${file}`))

let browser
before(async () => {
  applyRecipe(project, 'npm')
  await project.addAddressesToLock()
  await project.install('--ignore-scripts', '--omit=optional')
  project.write({ 'node_modules/library/Library.vue': app.LIBRARY_COMPONENT })
  browser = await launchChromium()
})
after(() => browser.close())

test('the original is not installed', () => {
  const names = Object.entries(JSON.parse(project.read('package-lock.json')).packages)
    .filter(([path]) => path.endsWith('/vue-template-compiler'))
    .map(([, { name }]) => name)
  assert.deepEqual(names, ['vue-template-wasm'])
})

test('the unit tests pass', async () => {
  const { stdout } = await project.run(SERVICE, ['test:unit', '--json'])
  assert.equal(JSON.parse(stdout).numPassedTests, 3)
})

test('the production build is ES5, runs, and maps exceptions to the template', async (t) => {
  const { output } = await build(['main.js'])
  assert.doesNotMatch(output, /warning/i)
  for (const script of scripts('dist/js')) parse(script, { ecmaVersion: 5 })
  const page = await app.openBuild(t, browser, project.path('dist'))
  await page.click('#rows button')
  assert.match(await page.textContent('#rows'), /Ada:3\s*Grace:5/)
  assert.equal(await page.textContent('#modern'), 'No user')
  assert.equal(await page.textContent('#library'), 'Sum 3')
  await app.assertAppWorks(page)
  await app.assertExceptionsMap(page, project)
})

test('with memo, the next build is ES5 too, and reuses vnodes', async (t) => {
  await build(['main.js'], { MEMO: '1' })
  for (const script of scripts('dist/js')) parse(script, { ecmaVersion: 5 })
  const page = await app.openBuild(t, browser, project.path('dist'))
  await app.assertReuses(page)
  await app.assertAppWorks(page)
})

test('the cache keeps apart the code for each Vue, and the alias alone builds too', async () => {
  const fallback = async (env) => {
    await build(['--mode', 'development', 'Card.vue'], env)
    return /_vm\._t\(\\"default\\", ?(\[|function)/.exec(scripts('dist/js').join(''))[1]
  }
  assert.equal(await fallback({ WITHOUT_US: '1', NODE_OPTIONS: OLD_HASHES }), '[')
  assert.equal(await fallback({ VUE_VERSION: '2.6.14' }), 'function')
  assert.equal(await fallback(), '[')
})
