// The promise that needs no reference: code that does not parse never comes without a finding.
import compiler from '../../../dist/index.js'
import { withEnv } from '../../support/reference.mjs'
import { codeOf, parses } from '../../support/results.mjs'

/** How a compile breaks that promise, in development or in production mode, or undefined. */
export function unreportedBreakage(template, options, api) {
  const result = compiler[api](template, options)
  if (result.errors.length === 0) return parses(result) ? undefined : 'broken code, and no error'
  const { errors, tips, ...production } = withEnv({ NODE_ENV: 'production' }, () =>
    compiler[api](template, options),
  )
  if (JSON.stringify(codeOf(production)) !== JSON.stringify(codeOf(result)))
    return 'other code in production mode'
  if (errors.length > 0) return 'an error in production mode'
  if (tips.length === 0) return 'no tip in production mode'
}
