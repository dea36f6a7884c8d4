// Every part that runs in Node, on the oldest version that `engines` allows.
import assert from 'node:assert/strict'
import { before, test } from 'node:test'
import { OLDEST_VERSION, withOldestNode } from '../../support/oldest-node.mjs'
import { Project, tarball } from '../../support/project.mjs'
import * as app from './fixture.mjs'

const project = app.appProject('vite', 'webpack', 'oldest-node')
const env = { ...withOldestNode(), ...app.TRAP }
const node = async (...args) => (await project.run('node', args, { env })).stdout

before(() => project.install(tarball()))

test('Yarn installs the package', async () => {
  assert.ok((await node('--version')).startsWith(`v${OLDEST_VERSION}.`))
  const user = new Project()
  await user.install('--no-save', '--prefix', 'tools', 'yarn@1.22.22')
  const args = ['add', '--offline', '--cache-folder', user.path('cache'), tarball()]
  await user.run('tools/node_modules/.bin/yarn', args, { env: withOldestNode() })
  assert.ok(user.has('node_modules/vue-template-wasm/dist/compiler.wasm'))
})

test('the API gives what it gives on this Node', async () => {
  const script = `const all = require('vue-template-wasm')
    const template = '<p :a="b as T">é 😀 {{ c | d }}<x-a v-for="e in f"/></p>'
    const options = { isTS: true, memo: true, stripWith: true, sourceMap: true }
    const { ast, ...result } = all.compile(template, { ...options, modules: [{ transformNode() {} }] })
    JSON.stringify([result, ast.tag, all.ssrCompile(template, options).render, all.inspect(template, options)])`
  assert.equal(await node('-p', script), (await project.run('node', ['-p', script])).stdout)
})

test('vtw checks pages and globs, and compiles', async () => {
  const vtw = (...args) => node('node_modules/.bin/vtw', ...args)
  project.write({ 'page.html': '<!doctype html><p id="app"><MyRow></MyRow></p>' })
  assert.match(
    await vtw('check', '--pages', 'page.html', 'typed/*.vue'),
    /0 errors and 1 tip in 3 files/,
  )
  await vtw('compile', '-m', '-o', 'out', 'vue-2.7/Setup.vue', 'Card.vue')
  assert.match(project.read('out/vue-2.7/Setup.vue.mjs'), /_setup\.count/)
})

test('Vite and webpack build for the server', async () => {
  await node('node_modules/.bin/vite', 'build', '--sourcemap', '--ssr', 'server.js')
  app.assertServerHtml(await node('dist/server.mjs'))
  const externals = { vue: 'vue', 'vue-server-renderer': 'vue-server-renderer' }
  await node('build.cjs', JSON.stringify({ target: 'node', entry: './server.js', externals }))
  app.assertServerHtml(await node('dist/main.js'))
})
