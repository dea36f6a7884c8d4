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

const DECIMAL = /^&#(\d+);$/
const REFERENCE = /^&#?\w+;?$/

// A page allows one policy of a name, so all copies of this script share the first one's reader.
const READER = Symbol.for('vue-template-wasm.readReference')
const shared = globalThis as { [READER]?: (reference: string) => string }

function newReader(): (reference: string) => string {
  // Any script can call the reader, so the policy passes nothing that could be markup.
  let policy: Policy = { createHTML: (html) => (REFERENCE.test(html) ? html : '') }
  try {
    policy = trustedTypes.createPolicy('vue-template-wasm', policy)
  } catch {
    // The page has no Trusted Types, or lists the policies that it allows.
  }
  return (reference) => textOfHtml(policy.createHTML(reference))
}

/** `reference` is `&` and one word. */
export function textOfReference(reference: string): string {
  const common = COMMON.get(reference)
  if (common) return common
  // HTML gives some of the other numbers another meaning.
  const number = Number(DECIMAL.exec(reference)?.[1])
  if (number > 0 && number < 128) return String.fromCharCode(number)
  try {
    return (shared[READER] ??= newReader())(reference)
  } catch (cause) {
    throw new Error(
      `To read ${reference}, add vue-template-wasm to trusted-types in the Content Security Policy.`,
      { cause },
    )
  }
}
