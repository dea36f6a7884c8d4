import formats from 'virtual:message-formats'
import type { Finding } from '../analysis/findings'
import type { en } from './en'
import { translate } from './translate'

/** A finding's message in the language of `texts`. */
export function describeFinding(finding: Finding, texts: typeof en): string {
  if ('subject' in finding) return texts.inputProblems[finding.code](finding.subject)
  return texts.findings ? translate(finding, formats, texts.findings) : finding.message
}
