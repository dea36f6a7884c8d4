import assert from 'node:assert/strict'
import { test } from 'node:test'
import { tarball } from '../../support/project.mjs'
import { appProject } from './fixture.mjs'

// The specs click a handler that only our compiler calls, so they fail with Vue's.
async function assertSpecsPass(project) {
  // Jest starts workers only if it has no record of the specs being quick.
  const args = ['--maxWorkers=2', '--no-cache', '--json']
  const { stdout } = await project.run('node_modules/.bin/jest', args)
  assert.equal(JSON.parse(stdout).numPassedTests, 2)
}

test('Jest uses the alias, whatever the version of Vue', async () => {
  const project = appProject('jest')
  await project.install(`vue-template-compiler@file:${tarball()}`)
  const compilers = Object.entries(JSON.parse(project.read('package-lock.json')).packages)
    .filter(([path]) => path.endsWith('/vue-template-compiler'))
    .map(([, { name }]) => name)
  assert.deepEqual(compilers, ['vue-template-wasm'])
  await assertSpecsPass(project)

  // On 2.6, vue2-jest removes `with` by a tool that cannot read `async`.
  await project.install('vue@2.6.14')
  project.write({
    'App.vue': project.read('App.vue').replace('async () => await save()', '(save)'),
  })
  await assertSpecsPass(project)
})
