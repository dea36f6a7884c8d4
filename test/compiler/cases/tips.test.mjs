// The `tip` cases: the tip is given, and the loss that it names happens on the real runtime.
// equal.test.mjs shows that the code is the reference's.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { codesOf } from '../../support/results.mjs'
import { casesWith } from './cases.mjs'
import * as expect from './expectations.mjs'

const LOSSES = {
  'root-v-else': ['root-v-else', expect.mounted((vm) => assert.equal(vm.$el.tagName, 'P'))],
  'comma-expression-binding': ['comma-in-binding', expect.rendersAttrs(['title', 1], ['b', 2])],
}

for (const subject of casesWith('tip')) {
  test(subject.id, async () => {
    const [code, showsLoss] = LOSSES[subject.id]
    assert.deepEqual(new Set(codesOf(expect.compileRanged(subject).tips)), new Set([code]))
    await showsLoss(subject)
  })
}
