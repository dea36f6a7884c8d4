// Real templates and .vue files against the reference.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { loadCorpus, loadVueFiles } from '../../support/corpus.mjs'
import { loadReference, withEnv } from '../../support/reference.mjs'
import { codeOf, treeDifference } from '../../support/results.mjs'
import { judge } from './judge.mjs'
import { judgeComponent } from './judge-component.mjs'
import { assertServesItsVnodes } from './served-html.mjs'

const corpus = loadCorpus()
const files = loadVueFiles()

function assertNone(items, problemOf) {
  const problems = items.map((item) => [item.id, problemOf(item)]).filter(([, problem]) => problem)
  assert.deepEqual(
    problems.slice(0, 5),
    [],
    `${problems.length} differ: ${problems.slice(0, 5).join('\n')}`,
  )
}

test('the corpus is whole', () => {
  assert.ok(corpus.length > 1300 && files.length > 1500)
})

for (const options of [
  {},
  { whitespace: 'condense' },
  { whitespace: 'preserve', comments: true, shouldDecodeNewlines: true },
  { preserveWhitespace: false, optimize: false },
  {
    delimiters: ['${', '}'],
    expectHTML: false,
    bindings: { ElButton: 'setup-const', KIcon: 'setup-ref' },
  },
]) {
  test(`compile ${JSON.stringify(options)}`, () => {
    assertNone(corpus, ({ template }) => {
      // The reference takes a kept comment between branches for stray text. Nothing else may differ.
      const verdict = judge(template, options)
      const isAllowed =
        verdict.kind === 'same' ||
        (options.comments && verdict.kind === '2 comment between branches')
      return isAllowed ? undefined : (verdict.difference ?? verdict.kind)
    })
  })
}

for (const options of [{}, { scopeId: 'data-v-1a2b', whitespace: 'condense' }]) {
  test(`ssrCompile ${JSON.stringify(options)}`, async () => {
    const withBranches = []
    assertNone(corpus, ({ template }) => {
      // The reference writes some values into the HTML unescaped, and some components as their
      // tags. Nothing else may differ.
      const { kind, difference, checked, unchecked } = judge(template, options, 'ssrCompile')
      if (kind === 'same' || kind === 'mismatch') return difference
      if (unchecked?.length) withBranches.push(template)
      const isExcused =
        checked?.every((fault) => fault === '6 unescaped in HTML') &&
        unchecked.every((fault) => fault === '6 component as HTML')
      return isExcused ? undefined : kind
    })
    for (const template of withBranches) await assertServesItsVnodes(template, options)
  })
}

for (const production of [false, true]) {
  test(`compile without ranges, in ${production ? 'production' : 'development'} mode`, () => {
    const reference = loadReference({ production })
    const options = { outputSourceRange: production }
    withEnv({ NODE_ENV: production ? 'production' : undefined }, () =>
      assertNone(corpus, ({ template }) => {
        const [ours, theirs] = [compiler, reference].map((side) => side.compile(template, options))
        const summary = (result) => [codeOf(result), result.ast, result.errors.length]
        return treeDifference(summary(ours), summary(theirs))
      }),
    )
  })
}

for (const options of [
  {},
  { pad: 'line' },
  { pad: 'space', deindent: true },
  { pad: true, deindent: false },
]) {
  test(`parseComponent ${JSON.stringify(options)}`, () => {
    assertNone(files, ({ source }) => {
      const verdict = judgeComponent(source, options)
      return verdict.kind !== 'same' && (verdict.difference ?? verdict.kind)
    })
  })
}
