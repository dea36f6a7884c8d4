// Character references, in a page that may require Trusted Types.
import { textOfHtml } from '../host'

interface Policy {
  createHTML(html: string): string
}

declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy }

/** Among them are all that a browser writes, so an in-DOM template never needs a policy. */
const COMMON = new Map([
  ['&amp;', '&'],
  ['&lt;', '<'],
  ['&gt;', '>'],
  ['&quot;', '"'],
  ['&nbsp;', '\xa0'],
])

let policy: Policy | undefined

/** `reference` is `&` and one word, so it can hold no markup. */
export function textOfReference(reference: string): string {
  const common = COMMON.get(reference)
  if (common) return common
  const rules: Policy = { createHTML: (html) => html }
  try {
    policy ??= trustedTypes.createPolicy('vue-template-wasm', rules)
  } catch {
    // The page has no Trusted Types, or lists the policies that it allows.
    policy = rules
  }
  try {
    return textOfHtml(policy.createHTML(reference))
  } catch (cause) {
    throw new Error(
      `To read ${reference}, add vue-template-wasm to trusted-types in the Content Security Policy.`,
      { cause },
    )
  }
}
