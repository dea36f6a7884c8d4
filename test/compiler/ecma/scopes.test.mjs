import assert from 'node:assert/strict'
import { test } from 'node:test'
import { parse } from 'acorn'
import { analyze } from 'eslint-scope'
import { engineAccepts } from './oracles.mjs'
import { parse as read, stripWith } from './probe.mjs'
import { programs } from './programs.mjs'

function* validBodies(seed, count) {
  const { generate } = programs(seed)
  for (let i = 0; i < count; i++) {
    const body = generate('body')
    if (!read(body, 'body').problem && engineAccepts(body, 'body')) yield body
  }
}

function freeNamesByEslint(body) {
  const head = '(function(){'
  const tree = parse(`${head}${body}\n})`, { ecmaVersion: 2025, ranges: true })
  const { through } = analyze(tree, { ecmaVersion: 2025, optimistic: true }).globalScope
  const written = new Map()
  for (const reference of through)
    written.set(reference.identifier.start - head.length, reference.isWrite())
  return [...written].sort(([a], [b]) => a - b)
}

test('free names, and which are written, are those that eslint-scope finds', () => {
  let names = 0
  for (const body of validBodies(1, 40000)) {
    const { terms, strictProblem } = read(body, 'body')
    // eslint-scope skips the options of `import()`, and declares `arguments` by itself.
    if (strictProblem || /arguments|with|import/.test(body)) continue
    const found = terms()
      .filter(({ kind, flags }) => kind === 'name' && !flags.includes('is_local'))
      .map(({ start, detail }) => [start, detail === 'write'])
    assert.deepEqual(found, freeNamesByEslint(body), body)
    names += found.length
  }
  assert.ok(names > 5000)
})

test('a body is rewritten for strict mode unless the result could not run there', () => {
  const counts = { rewritten: 0, rejected: 0 }
  for (const body of validBodies(2, 30000)) {
    const code = stripWith(`with(this){return function(){${body}\n}}`, 'instance')
    const runsStrictly = (text) => engineAccepts(`'use strict';${text}`, 'body')
    assert.ok(code ? runsStrictly(code) : !runsStrictly(body), body)
    counts[code ? 'rewritten' : 'rejected']++
  }
  assert.ok(counts.rewritten > 5000 && counts.rejected > 200, JSON.stringify(counts))
})
