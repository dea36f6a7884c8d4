// A family makes inputs of one shape: `make(n)` returns about n characters.

export const rep = (text, n) => text.repeat(Math.max(1, Math.round(n / text.length)))

export function seq(item, n) {
  let text = ''
  for (let i = 0; text.length < n; i++) text += item(i)
  return text
}

export const wrap = (open, close, depth, middle = 'x') =>
  open.repeat(depth) + middle + close.repeat(depth)

export const nest = (open, close, n, middle) =>
  wrap(open, close, Math.max(1, Math.round(n / (open.length + close.length))), middle)

export const div = (content) => `<div>${content}</div>`

const familyFor = (api) => (make, options) => ({ api, make, options })
export const template = familyFor('compile')
export const component = familyFor('parseComponent')
export const sheet = familyFor('scopeCss')
export const assets = familyFor('compileTemplate')

/** For a family whose output grows with the square of its input: it runs at a fifth of the size. */
export const withLargeOutput = (family) => ({ ...family, make: (n) => family.make(n / 5) })
