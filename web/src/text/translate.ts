// Says a message of the compiler again in another language. Its details are found by matching it
// with the format that it was made from.

/** Formats by code, where %1 and %2 stand for details; and the clauses that can be a detail, by name. */
export interface MessageFormats {
  codes: Record<string, string>
  clauses: Record<string, string>
}

const BLANK = /%[12]/g

function detailsOf(message: string, format: string): Record<string, string> | undefined {
  const named = new Set<string>()
  const pattern = format.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(BLANK, ([, digit]) => {
    if (named.has(digit)) return `\\k<detail${digit}>`
    named.add(digit)
    // The first detail is the user's text, so it is the one that may look like the format.
    return `(?<detail${digit}>.*)`
  })
  const match = new RegExp(`^${pattern}$`, 's').exec(message)
  return match ? (match.groups ?? {}) : undefined
}

export function translate(
  { code, message }: { code: string; message: string },
  english: MessageFormats,
  other: MessageFormats,
): string {
  const details = Object.hasOwn(other.codes, code) && detailsOf(message, english.codes[code])
  if (!details) return message
  return other.codes[code].replace(BLANK, ([, digit]) => {
    const detail = details[`detail${digit}`]
    const clause = Object.keys(english.clauses).find((name) => english.clauses[name] === detail)
    return clause ? other.clauses[clause] : detail
  })
}
