// A seeded slice of `make fuzz-differential`.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { DIAGNOSTIC_CODES } from '../../support/diagnostics.mjs'
import { anyTemplate, sample } from '../../support/generator.mjs'
import { codesOf } from '../../support/results.mjs'
import { CAMPAIGNS, describeMismatch, minimized, runCampaign } from './campaigns.mjs'

const COUNT = 20_000

for (const [name, campaign] of Object.entries(CAMPAIGNS)) {
  test(`${name}: each difference is a known fault of the reference`, () => {
    const verdicts = runCampaign(campaign, COUNT, 1)
    const mismatch = verdicts.find(({ kind }) => kind === 'mismatch')
    if (mismatch) assert.fail(describeMismatch(minimized(mismatch, campaign)))
    const same = verdicts.filter(({ kind }) => kind === 'same')
    assert.ok(same.length > 0.75 * verdicts.length, 'most inputs need no excuse')
    if (name !== 'odd') return
    const checked = new Set(
      verdicts.flatMap(({ checked = [] }) => checked.map((kind) => parseInt(kind))),
    )
    for (const kind of [2, 3, 4, 5, 6, 7, 12])
      assert.ok(checked.has(kind), `a value of kind ${kind} is checked`)
  })
}

test('the generator reaches every runtime helper and every finding', () => {
  const reached = new Set()
  for (const template of sample(anyTemplate, 2 * COUNT)) {
    for (const api of ['compile', 'ssrCompile']) {
      const { render, errors, tips } = compiler[api](template, {
        outputSourceRange: true,
        comments: true,
      })
      for (const name of [
        ...(render.match(/\b_\w+(?=\()/g) ?? []),
        ...codesOf([...errors, ...tips]),
      ])
        reached.add(name)
    }
  }
  const helpers = [
    ...[...'bcdefgiklmnopqstuv'].map((letter) => `_${letter}`),
    ...'Attr Attrs Class DOMProps Escape List Node Style'.split(' ').map((name) => `_ssr${name}`),
  ]
  // These take a vast input, an older Vue, a page or TypeScript.
  const isOutOfReach = (code) => /^limit-|-vue$|^v-model-on-element$|^type-or-filter$/.test(code)
  const wanted = [...helpers, ...DIAGNOSTIC_CODES.filter((code) => !isOutOfReach(code))]
  assert.deepEqual(
    wanted.filter((name) => !reached.has(name)),
    [],
  )
})
