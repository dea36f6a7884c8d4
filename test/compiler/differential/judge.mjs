// Holds one compile to the contract of docs/compatibility.md.
import compiler from '../../../dist/index.js'
import { loadReference } from '../../support/reference.mjs'
import { codeOf, parses, treeDifference } from '../../support/results.mjs'
import { faultOf } from './faults.mjs'
import { findingsDifference } from './findings.mjs'
import { piecesOf, without } from './pieces.mjs'
import { checkPromisedValues } from './promised-values.mjs'

const reference = loadReference()

function codeDifference(ours, theirs) {
  const [a, b] = [ours, theirs].map((result) => JSON.stringify(codeOf(result)))
  if (a === b) return undefined
  let at = 0
  while (a[at] === b[at]) at++
  const near = (text) => text.slice(Math.max(0, at - 40), at + 60)
  return `the code has ${near(a)}\n  and not     ${near(b)}`
}

function compare({ template, options, api }, subject = compiler) {
  const ranged = { ...options, outputSourceRange: true }
  const ours = subject[api](template, ranged)
  let theirs
  try {
    theirs = reference[api](template, ranged)
  } catch (error) {
    return { ours, output: `the reference throws ${error}` }
  }
  const output = codeDifference(ours, theirs) ?? treeDifference(ours.ast, theirs.ast)
  const findings = findingsDifference(ours, theirs)
  const isBroken = output && !parses(theirs)
  return { ours, theirs, output, findings, isBroken, isSame: !output && !findings }
}

/** The judge asks for ranges, which turns some fast paths off. They must give the same code. */
export function untracedDifference(template, options, api) {
  const compile = (outputSourceRange) => compiler[api](template, { ...options, outputSourceRange })
  return codeDifference(compile(false), compile(true))
}

/** How `compiler[api](template, options)` differs from the reference's, or undefined. */
export function differenceOf(job) {
  const { output, findings } = compare(job)
  return output ?? findings
}

/**
 * `{ kind: 'same' }`, or the kind of the reference's fault that explains a difference, or
 * `{ kind: 'mismatch', difference, template, options, api }`. A fault explains a difference only if
 * the template without the faulty pieces has none, so it hides nothing in the rest of the template,
 * and only if those pieces have the value that is promised. `checked` and `unchecked` list the kinds
 * of those that have one, and of those that do not, such as code that is not valid.
 */
export function judge(template, options = {}, api = 'compile', subject = compiler) {
  const { output, findings, isBroken } = compare({ template, options, api }, subject)
  if (!output && !findings) return { kind: 'same' }
  const job = { template, options, api, pieces: piecesOf(template, options) }
  const faulty = job.pieces.filter((piece) => (piece.fault = faultOf(piece, job)))
  if (faulty.length > 0) {
    const rest = judge(without(template, faulty), options, api, subject)
    if (rest.kind === 'mismatch') return rest
    const compile = (other) => compare({ template: other, options, api }, subject)
    const { checked, difference } = checkPromisedValues(job, faulty, compile)
    if (difference) return { kind: 'mismatch', difference, template, options, api }
    const kindsOf = (pieces) => pieces.map(({ fault }) => fault)
    const unchecked = kindsOf(faulty.filter((piece) => !checked.includes(piece)))
    return { kind: faulty[0].fault, checked: kindsOf(checked), unchecked }
  }
  // Code that does not parse is promised to nobody. The findings about it are.
  if (isBroken && !findings) return { kind: '1 other code that does not parse' }
  return {
    kind: 'mismatch',
    difference: isBroken ? findings : (output ?? findings),
    template,
    options,
    api,
  }
}
