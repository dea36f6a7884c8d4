// Compares errors and tips. The sentences differ, so the reference's are first given our codes.
import { parses } from '../../support/results.mjs'

const CODES_BY_PHRASE = [
  [/^tag </, 'missing-end-tag'],
  [/^Mal-formatted/, 'malformed-tag'],
  [/^duplicate/, 'duplicate-attribute'],
  [/^Invalid dynamic/, 'invalid-argument-name'],
  [/^Templates should/, 'forbidden-tag'],
  [/^Component template requires/, 'text-root'],
  [/^Component template should/, 'multiple-roots'],
  [/^text .* outside root element will be ignored\.$/s, 'text-outside-root'],
  [/^text /, 'text-between-branches'],
  [/^Cannot use </, 'invalid-root'],
  [/^Cannot use v-for/, 'root-v-for'],
  [/^v-else.* corresponding v-if\.$/s, 'else-without-if'],
  [/^Invalid v-for/, 'invalid-v-for'],
  [/^<template> cannot/, 'key-on-template'],
  [/^`key`/, 'key-on-slot'],
  [/^Do not use/, 'transition-group-index-key'],
  [/^v-once can/, 'v-once-without-key'],
  [/^the "scope"/, 'deprecated-scope'],
  [/^Ambiguous/, 'slot-scope-with-v-for'],
  [/^Unexpected mixed/, 'mixed-slot-syntax'],
  [/^<template v-slot>/, 'misplaced-slot-template'],
  [/^v-slot can/, 'v-slot-on-element'],
  [/^To avoid/, 'ambiguous-default-slot'],
  [/^v-slot shorthand/, 'missing-slot-name'],
  [/^Inline-template/, 'inline-template-children'],
  [/^The value for/, 'empty-binding'],
  [/^passive and/, 'passive-with-prevent'],
  [/^avoid using JavaScript unary/, 'operator-as-method'],
  [/^(invalid |avoid using)/, 'javascript'],
  [/Interpolation inside attributes/, 'interpolation-in-attribute'],
  [/component lists/, 'component-list-without-key'],
  [/iteration alias/, 'v-model-on-alias'],
  [/File inputs/, 'v-model-on-file-input'],
  [/conflicts with v-model/, 'v-model-with-value'],
]

// The reference has one check for what we tell apart.
const JAVASCRIPT_CODES = new Set([
  'invalid-expression',
  'invalid-handler',
  'invalid-v-for-alias',
  'invalid-slot-parameter',
  'invalid-filter',
  'operator-as-method',
  'unassignable-target',
])

/** Our code for a finding of the reference, or `javascript` for any of its syntax checks. */
export const codeFor = ({ msg }) => CODES_BY_PHRASE.find(([phrase]) => phrase.test(msg))[1]

const familyOf = (code) => (JAVASCRIPT_CODES.has(code) ? 'javascript' : code)

function standsFor(ours, theirs) {
  const isUnplaced = theirs.start === undefined
  // The reference swallows a broken tag and blames the text after it. We blame the tag.
  if (theirs.code === 'text-outside-root' && ours.code === 'malformed-tag') {
    return isUnplaced || theirs.start === ours.exact.end
  }
  if (familyOf(ours.code) !== theirs.code) return false
  // It has no range for the text of a <textarea>.
  if (theirs.code === 'javascript' && isUnplaced) return true
  return ours.start === theirs.start && ours.end === theirs.end
}

const describe = ({ code, start, end }) => `${code} at ${start}-${end}`

// One finding may stand for several that the reference gives for the same place.
function distinct(findings) {
  const coded = findings.map((finding) => ({ ...finding, code: familyOf(codeFor(finding)) }))
  return [...new Map(coded.map((finding) => [describe(finding), finding])).values()]
}

function missingFinding(ours, theirs) {
  let next = 0
  for (const wanted of theirs) {
    next = ours.findIndex((found, index) => index >= next && standsFor(found, wanted)) + 1
    if (next) continue
    const isElsewhere = ours.some((found) => standsFor(found, wanted))
    return `${describe(wanted)} is ${isElsewhere ? 'out of order' : 'missing'}`
  }
}

/** How our findings break the contract of docs/compatibility.md, or undefined. */
export function findingsDifference(ours, theirs) {
  const expected = distinct(theirs.errors)
  const added = ours.errors.find(
    // The reference prints this one instead of returning it.
    (found) =>
      found.code !== 'v-on-object-modifiers' &&
      !expected.some((wanted) => standsFor(found, wanted)),
  )
  return (
    missingFinding(ours.errors, expected) ??
    missingFinding(ours.tips, distinct(theirs.tips)) ??
    (added && parses(ours)
      ? `${describe(added)} is an added error, though the code parses`
      : undefined)
  )
}
