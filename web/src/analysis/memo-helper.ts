/** Splits code compiled with `memo` into the template's own and the helper that follows it. */
export function splitOffHelper(code: string): [own: string, helper: string] {
  const start = code.lastIndexOf('\nfunction _memo(')
  return start < 0 ? [code, ''] : [code.slice(0, start), code.slice(start)]
}
