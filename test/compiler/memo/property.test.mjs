// Generated apps must behave the same with and without `memo`, and stop doing so as soon as one of
// its safety rules is taken out. `make fuzz-memo` runs many more.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { judge, judgeSeed, VUES } from './property/judge.mjs'
import { MUTANTS, mutated } from './property/mutants.mjs'
import { programOf } from './property/programs.mjs'
import { WRITTEN } from './property/written.mjs'

const WITNESSES = createRequire(import.meta.url)('./property/witnesses.json')
const PROGRAMS = 15

VUES.forEach((vue, index) => {
  test(`generated apps are the same on ${vue}`, async () => {
    const totals = {}
    for (let seed = index * PROGRAMS; seed < (index + 1) * PROGRAMS; seed++) {
      const report = await judgeSeed(seed, { vue, totals })
      assert.ok(!report, report)
    }
    assert.ok(totals.ticks > PROGRAMS * 12, `only ${totals.ticks} ticks were compared`)
    assert.ok(totals.spared > 0, 'no child was spared any work')
  })
})

test('an edit of a repeated component does not reach its other copies', async () => {
  assert.equal(await judgeSeed(1946, { vue: VUES[2] }), undefined)
})

for (const [rule, edit] of Object.entries(MUTANTS)) {
  test(`it is noticed unless ${rule}`, async () => {
    assert.ok(rule in WRITTEN || rule in WITNESSES, 'Run `make memo-witnesses`')
    const program = WRITTEN[rule] ?? programOf(WITNESSES[rule])
    assert.equal(await judge(program), undefined)
    const difference = await judge(program, { toFunction: await mutated(edit) })
    assert.ok(difference, 'If the generator has changed, run `make memo-witnesses`')
  })
}
