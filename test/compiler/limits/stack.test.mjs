// The deepest templates fit the engine's stack, whichever of its two compilers made the frames.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { test } from 'node:test'

const SCRIPT = `
  import { DEEPEST, DEEPEST_AND_COSTLY } from '${new URL('deepest.mjs', import.meta.url)}'
  import { loadPackage } from '${new URL('load.mjs', import.meta.url)}'
  const { compile, ssrCompile } = loadPackage()
  for (const [shape, template] of Object.entries({ ...DEEPEST, ...DEEPEST_AND_COSTLY }))
    for (const [api, memo] of [[compile], [ssrCompile], [compile, true]])
      for (const error of api(template, { stripWith: true, memo, sourceMap: memo }).errors)
        console.log(shape + ': ' + error)
  console.log(compile('<p>a</p>').render)`

function errorsWith(...flags) {
  const parameters = [...flags, '--input-type=module', '--eval', SCRIPT]
  const { status, stdout, stderr } = spawnSync(process.execPath, parameters, { encoding: 'utf8' })
  assert.equal(status, 0, stderr)
  const lines = stdout.trim().split('\n')
  assert.equal(lines.pop(), `with(this){return _c('p',[_v("a")])}`)
  return lines
}

// Node's default is 984 KB, which leaves the caller some.
for (const tier of ['--liftoff-only', '--no-liftoff'])
  test(`with ${tier}, 900 KB is enough`, () =>
    assert.deepEqual(errorsWith(tier, '--stack-size=900'), []))

test('too small a stack gives the error for depth, and the next compile works', () => {
  const errors = errorsWith('--stack-size=150')
  assert.ok(errors.length > 0)
  for (const error of errors) assert.match(error, /nested/)
})
