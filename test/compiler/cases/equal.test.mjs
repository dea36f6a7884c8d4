// The cases on which we match the reference, with no fault of its own to excuse a difference.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { differenceOf } from '../differential/judge.mjs'
import { loadReference } from '../../support/reference.mjs'
import { codeOf, treeDifference } from '../../support/results.mjs'
import { casesWith } from './cases.mjs'

const reference = loadReference()

for (const { id, verdict, api, template, options } of casesWith('same', 'quirk', 'tip')) {
  test(`${verdict}: ${id}`, () => {
    const [ours, theirs] = [compiler, reference].map((side) => side[api](template, options))
    if (api === 'parseComponent') return assert.deepEqual(ours, theirs)
    assert.deepEqual(codeOf(ours), codeOf(theirs))
    assert.equal(treeDifference(ours.ast, theirs.ast), undefined)
    assert.equal(differenceOf({ template, options, api }), undefined)
  })
}
