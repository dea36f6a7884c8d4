// Each user of hooks sees the same, and gets the same, as on the reference.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { loadReference } from '../../support/reference.mjs'
import { codeOf, parses, treeDifference } from '../../support/results.mjs'
import { HOOK_USERS } from './hook-users.mjs'
import { GENERATED, REAL } from './templates.mjs'

const reference = loadReference()

const AIMED = [
  `<div id="a" data-qa="b"><p v-t="'hello'">old</p><p v-t="{ path: 'bye' }"><b>old</b></p></div>`,
  '<div><img src="./a.png" alt="./a"><video poster="~b.png"></video><span><img src="@/c"></span></div>',
]

function outcome(side, api, template, makeOptions, outputSourceRange) {
  const log = []
  const result = side[api](template, { ...makeOptions(log), outputSourceRange })
  return { log, code: codeOf(result), ast: result.ast }
}

Object.entries(HOOK_USERS).forEach(([name, makeOptions], turn) => {
  // The first user is the one that bundlers bring, and meets the whole corpus. The rest share it.
  const real = REAL.filter((_, index) => turn === 0 || index % 16 === turn % 16)
  test(name, () => {
    let hadEffect = false
    for (const [index, template] of [...AIMED, ...GENERATED, ...real].entries()) {
      const api = index % 4 === 3 ? 'ssrCompile' : 'compile'
      const run = (side, options = makeOptions) =>
        outcome(side, api, template, options, index % 3 === 0)
      const [ours, theirs] = [run(compiler), run(reference)]
      const difference = treeDifference(ours, theirs)
      assert.ok(
        !difference || !parses(theirs.code),
        `${api}(${JSON.stringify(template)}): ${difference}`,
      )
      hadEffect ||= treeDifference(
        ours,
        run(compiler, () => ({})),
      )
    }
    assert.ok(hadEffect)
  })
})
