// Generated apps must keep the contract of docs/memo.md, and stop doing so as soon as one of
// its safety rules is taken out. `make fuzz-memo` runs many more.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { EXAMPLES } from './property/examples.mjs'
import { judge, judgeSeed, VUES } from './property/judge.mjs'
import { MUTANTS, mutated } from './property/mutants.mjs'

const PROGRAMS = 15

VUES.forEach((vue, index) => {
  test(`generated apps are the same on ${vue}`, async () => {
    const totals = {}
    for (let seed = index * PROGRAMS; seed < (index + 1) * PROGRAMS; seed++) {
      const report = await judgeSeed(seed, { vue, totals })
      assert.ok(!report, report)
    }
    assert.ok(totals.ticks > PROGRAMS * 12, `only ${totals.ticks} ticks were compared`)
    assert.ok(totals.spared > 0, 'no component waited')
  })
})

for (const [rule, edit] of Object.entries(MUTANTS)) {
  test(`it is noticed unless ${rule}`, async () => {
    for (const vue of VUES) assert.equal(await judge(EXAMPLES[rule], { vue }), undefined)
    assert.ok(await judge(EXAMPLES[rule], { mutate: await mutated(edit) }))
  })
}
