// Real and generated templates that compile just as on the reference, for tests that add something
// to a plain compile.
import compiler from '../../../dist/index.js'
import { differenceOf } from '../differential/judge.mjs'
import { loadCorpus } from '../../support/corpus.mjs'
import { ordinaryTemplate, sample } from '../../support/generator.mjs'

const isPlain = (template) =>
  compiler.compile(template).errors.length === 0 &&
  ['compile', 'ssrCompile'].every((api) => !differenceOf({ template, options: {}, api })) &&
  !differenceOf({ template, options: { whitespace: 'condense' }, api: 'compile' })

export const REAL = loadCorpus()
  .map(({ template }) => template)
  .filter(isPlain)

export const GENERATED = sample(ordinaryTemplate, 500).filter(isPlain)
