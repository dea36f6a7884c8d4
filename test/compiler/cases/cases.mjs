// cases.json holds small templates on which a compiler easily goes wrong. The verdicts are
// model-labelled, and `reference` says what vue-template-compiler 2.7.16 does:
//   same    the reference is right, and we match it
//   quirk   it is odd, but apps may rely on it, so we match it
//   tip     it loses something silently; we match its code and add a tip
//   fix     it is wrong, and `right` says what must hold
import { readFileSync } from 'node:fs'

export const CASES = JSON.parse(readFileSync(new URL('cases.json', import.meta.url), 'utf8')).map(
  (entry) => ({ api: 'compile', ...entry }),
)

export const casesWith = (...verdicts) => CASES.filter(({ verdict }) => verdicts.includes(verdict))
