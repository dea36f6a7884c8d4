// Each package manager, following docs/replacing.md in a project that has the original installed.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { before, test } from 'node:test'
import { Project } from '../../support/project.mjs'
import { applyRecipe } from './recipes.mjs'

const managers = new Project()
let registry
before(async () => {
  await managers.install('yarn@1.22.22', 'pnpm@10.34.10')
  registry = (await managers.run('npm', ['config', 'get', 'registry'])).stdout.trim()
})

const installs = {
  npm: (project) => project.install(),
  Yarn: (project) =>
    project.run(
      managers.path('node_modules/.bin/yarn'),
      ['--cache-folder', managers.path('yarn')],
      {
        env: { YARN_REGISTRY: registry },
      },
    ),
  pnpm: (project) =>
    project.run(managers.path('node_modules/.bin/pnpm'), [
      ...['install', '--no-frozen-lockfile', '--store-dir', managers.path('pnpm')],
      ...['--config.confirmModulesPurge=false', '--config.updateNotifier=false'],
    ]),
}

/** Packs a tool that asks for the original under `field`, and exports the compiler that it gets. */
async function addTool(project, name, field, range) {
  const manifest = { name, version: '1.0.0', [field]: { 'vue-template-compiler': range } }
  project.write({
    'package/package.json': JSON.stringify(manifest),
    'package/index.js': "module.exports = require('vue-template-compiler')",
  })
  await project.run('tar', ['czf', `${name}.tgz`, 'package'])
  fs.rmSync(project.path('package'), { recursive: true })
}

async function projectWithOriginal() {
  const project = new Project()
  await addTool(project, 'pinning-tool', 'dependencies', '2.6.10')
  await addTool(project, 'peer-tool', 'peerDependencies', '^2.0.0')
  const devDependencies = {
    'peer-tool': 'file:peer-tool.tgz',
    'pinning-tool': 'file:pinning-tool.tgz',
    vue: '2.6.10',
    'vue-template-compiler': '2.6.10',
  }
  return project.write({ 'package.json': JSON.stringify({ private: true, devDependencies }) })
}

const copiesOfOriginal = (project) =>
  fs
    .readdirSync(project.path('node_modules'), { recursive: true })
    .filter((file) => file.endsWith('vue-template-compiler/package.json'))
    .filter((file) => JSON.parse(project.read(`node_modules/${file}`)).name !== 'vue-template-wasm')

// Only this package has `inspect`. Vue 2.6.10 takes a slot's fallback content as an array.
const SCRIPT = `
  require('vue-template-wasm/webpack')
  for (const name of ['vue-template-compiler', 'pinning-tool', 'peer-tool'])
    console.log(typeof require(name).inspect, require(name).compile('<p><slot>a</slot></p>').render)`
const EXPECTED = `function with(this){return _c('p',[_t("default",[_v("a")])],2)}\n`

for (const [manager, install] of Object.entries(installs)) {
  test(`${manager} replaces every copy of the original`, async () => {
    const project = await projectWithOriginal()
    await install(project)
    assert.notDeepEqual(copiesOfOriginal(project), [])
    applyRecipe(project, manager)
    fs.rmSync(project.path('node_modules'), { recursive: true })
    await install(project)
    assert.deepEqual(copiesOfOriginal(project), [])
    assert.equal((await project.run('node', ['-e', SCRIPT])).stdout, EXPECTED.repeat(3))
  })
}
