// Processes in which the wasm cannot run.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { projectPath } from '../../support/paths.mjs'
import { Project } from '../../support/project.mjs'

const project = new Project(projectPath('dist')).write({
  'compile.js': "require('./index.js').compile('<p></p>')",
  'template.js': "require('./compiler-sfc.js').compileTemplate({ source: '<p></p>' })",
  'a.html': '<p></p>',
})
const programs = [['compile.js'], ['template.js'], ['vtw.js', 'compile', 'a.html']]

const limited = (gigabytes, args) =>
  project.attempt('sh', ['-c', `ulimit -v ${gigabytes << 20} && exec node "$@"`, 'sh', ...args])

// Elsewhere the limit is not enforced, or Node reserves less.
const onLinux = { skip: process.platform !== 'linux' || process.arch !== 'x64' }

for (const args of programs) {
  test(`${args[0]} says that there is no WebAssembly`, async () => {
    const { status, stderr } = await project.attempt('node', ['--jitless', ...args])
    assert.notEqual(status, 0)
    assert.match(stderr, /has no WebAssembly\. Run Node without --jitless/)
  })

  test(`${args[0]} says that there is no address space`, onLinux, async () => {
    const { status, stderr } = await limited(4, args)
    assert.notEqual(status, 0)
    assert.match(stderr, /no address space .* Raise `ulimit -v`/)
  })
}

test('with room for one instance only, a large template compiles', onLinux, async () => {
  const script = `
    const { compile } = require('./index.js')
    for (const rows of [200000, 1])
      console.log(compile('<p>' + '<b :a="b"></b>'.repeat(rows) + '</p>').errors.length)`
  assert.equal((await limited(15, ['-e', script])).output, '0\n0\n')
})

test('a damaged file is named', async () => {
  const damaged = new Project(project.folder).write({ 'compiler.wasm': 'version 1' })
  assert.match((await damaged.attempt('node', ['compile.js'])).stderr, /refuses \S+compiler\.wasm/)
})
