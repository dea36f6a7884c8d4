// Apps on published libraries in Chromium, against the same apps on Vue's compiler. Each goes through
// its own steps, and then seeded ones. SEEDS sets how many runs of those there are.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { test } from 'node:test'
import fc from 'fast-check'
import { appScript, withAppPages } from '../../support/app-pages.mjs'
import { sample } from '../../support/generator.mjs'
import { drive } from './driver.mjs'
import { CHANGES, options } from './model.mjs'
import { hasSources, sourcesScript } from './sources.mjs'

const SEEDS = Number(process.env.SEEDS || 1)

function seededSteps({ clickable }, seed) {
  const [number, is] = [fc.nat(999), fc.constantFrom]
  const change = fc.tuple(is('change'), is(...Object.keys(CHANGES)), number)
  const click = fc.tuple(is('clickAny'), is(clickable), number)
  return sample(fc.oneof(change, change, click, fc.tuple(is('typeAnywhere'), number)), 20, seed)
}

async function compare(open, app, { vue, fromSources }, steps) {
  const run = (memo) => {
    const script =
      (fromSources ? sourcesScript(app.library, memo) : '') + appScript({ ...app, options }, memo)
    return drive(open, { library: app.library, script, vue, memo }, steps)
  }
  const [stock, ours] = await Promise.all([run(false), run(true)])
  stock.seen.forEach(([moment, lines], i) => {
    const actual = ours.seen[i][1]
    const at = [...lines, undefined].findIndex((line, j) => line !== actual[j])
    assert.equal(
      actual[at],
      lines[at],
      `${moment}:\n${lines.slice(at, at + 9)}\n${actual.slice(at, at + 9)}`,
    )
  })
  if (fromSources) assert.ok(ours.recompiled >= 12, `${ours.recompiled} of its templates were used`)
  return stock.rendersForKeys - ours.rendersForKeys
}

for (const file of readdirSync(new URL('apps', import.meta.url))) {
  const { default: app } = await import(`./apps/${file}`)
  for (const fromSources of hasSources(app.library) ? [false, true] : [false])
    test(`an app on ${app.library}${fromSources ? ', from its sources,' : ''} is the same with memo`, () =>
      withAppPages(async (open) => {
        const waited = await compare(open, app, { vue: 2.7, fromSources }, app.steps)
        assert.ok(waited > 0, 'no component waited')
        for (let seed = 1; seed <= SEEDS; seed++)
          await compare(
            open,
            app,
            { vue: seed % 2 ? 2.6 : 2.7, fromSources },
            seededSteps(app, seed),
          )
      }))
}
