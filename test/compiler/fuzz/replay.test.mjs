// Runs each fuzz target once over its seeds, and shows that the sanitizer sees faults in the arena.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { test } from 'node:test'
import { projectPath } from '../../support/paths.mjs'
import { encode, TARGETS, writeSeeds } from './seeds.mjs'

const run = (target, ...parameters) =>
  spawnSync(projectPath('build/fuzz/bin', target), parameters, {
    cwd: projectPath('build/fuzz'),
    encoding: 'utf8',
  })

for (const target of TARGETS)
  test(`the seeds of ${target}`, () => {
    const { status, stderr } = run(target, '-runs=0', writeSeeds(target))
    assert.equal(status, 0, stderr)
    assert.ok(Number(stderr.match(/^Done (\d+) runs/m)[1]) > 300)
  })

function runOn(target, text, choices) {
  const file = projectPath('build/fuzz/input')
  writeFileSync(file, encode(text, choices))
  return run(target, file)
}

test('the output buffer can be read before anything is written to it', () => {
  const asModule = [0, 0, 16, 0]
  const { status, stderr } = runOn('template', '<img srcset=" , , ,">', asModule)
  assert.equal(status, 0, stderr)
})

test('types that pass the limit of depth are not read beyond their end', () => {
  const withTypes = [0, 0, 2, 0]
  for (let depth = 250; depth <= 257; depth++) {
    const { status, stderr } = runOn(
      'javascript',
      `${'('.repeat(depth)}${'<'.repeat(9)}a`,
      withTypes,
    )
    assert.equal(status, 0, stderr)
  }
})

const commit = (fault) => runOn('overrun', fault)

for (const fault of ['write', 'read', 'scan', 'copy', 'released'])
  test(`a fault in the arena is caught: ${fault}`, () =>
    assert.match(commit(fault).stderr, /AddressSanitizer: use-after-poison/))

test('the same program passes without a fault', () => assert.equal(commit('none').status, 0))
