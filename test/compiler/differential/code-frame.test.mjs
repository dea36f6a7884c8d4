// `generateCodeFrame` against the reference, which is only right for LF and a range in the text.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import compiler from '../../../dist/index.js'
import { loadCorpus } from '../../support/corpus.mjs'
import { loadReference } from '../../support/reference.mjs'

const reference = loadReference()
const SETTINGS = { seed: 1, numRuns: 3000 }

const text = fc.oneof(
  fc.constantFrom(...loadCorpus().map(({ template }) => template.replaceAll('\r', ''))),
  fc.string({ unit: fc.constantFrom('a', ' ', '\n', '\n', '\t', '😀'), maxLength: 30 }),
  fc.constant('a\n'.repeat(1200)),
)
const textWithRange = fc.tuple(text, fc.nat(), fc.nat(60)).map(([source, position, length]) => {
  const start = position % (source.length + 1)
  return [source, start, Math.min(source.length, start + length)]
})

test('frames are equal, also where the end or both ends are left out', () => {
  const property = fc.property(textWithRange, fc.constantFrom(3, 3, 3, 2, 1), (all, count) => {
    const args = all.slice(0, count)
    assert.equal(compiler.generateCodeFrame(...args), reference.generateCodeFrame(...args))
  })
  fc.assert(property, SETTINGS)
})

test('CRLF gives the frame that LF gives', () => {
  const property = fc.property(textWithRange, ([source, start, end]) => {
    const crlf = (part) => part.replaceAll('\n', '\r\n')
    const range = [start, end].map((offset) => crlf(source.slice(0, offset)).length)
    assert.equal(
      compiler.generateCodeFrame(crlf(source), ...range),
      reference.generateCodeFrame(source, start, end),
    )
  })
  fc.assert(property, SETTINGS)
})
