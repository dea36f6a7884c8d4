// The template's own part of code that was compiled with `memo`.

/** Of a module, or of a `render`, which also has a function around that part. */
export function withoutHelper(code) {
  const [own] = code.split('\nfunction _memo(')
  return own.replace(/^return function\(\)\{\n(.*)\}\.apply\(this,arguments\)$/s, '$1')
}
