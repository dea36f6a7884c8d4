// Lets a script import a .wasm file as its bytes. Base64 would add 28% after brotli, because it
// spells the same bytes in three ways. Here a byte has one spelling, which adds 2%.
// src/runtime/unpack.ts reads the result.
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'

// ASCII, so that the page's encoding does not matter. Left out is whatever ends a string or a script
// element, shifts an encoding, or would be written as an escape.
const PREFIXES = '|}'
const LETTERS = Array.from({ length: 124 }, (_, code) => String.fromCharCode(code)).filter(
  (letter) => !'"\\<\0\x07\b\n\v\f\r\x0e\x0f\x1a\x1b'.includes(letter),
)

/**
 * For each byte, one letter if it is among the most frequent, or else a prefix and a letter.
 * @type {(bytes: Uint8Array) => string[]}
 */
function spellingsFor(bytes) {
  const counts = Array(256).fill(0)
  for (const byte of bytes) counts[byte]++
  const ranked = [...counts.keys()].sort((a, b) => counts[b] - counts[a])
  const frequent = ranked.slice(0, LETTERS.length).map((byte) => String.fromCharCode(byte))
  // A letter stands for itself where it can, since brotli knows English words.
  const spare = LETTERS.filter((letter) => !frequent.includes(letter))
  const short = frequent.map((letter) => (LETTERS.includes(letter) ? letter : spare.shift()))
  const seconds = LETTERS.slice(0, (counts.length - LETTERS.length) / PREFIXES.length)
  const long = [...PREFIXES].flatMap((prefix) => seconds.map((letter) => prefix + letter))
  return counts.map((_, byte) => short[ranked.indexOf(byte)] ?? long.shift())
}

/** @type {import('esbuild').Plugin} */
export const embedWasm = {
  name: 'embed-wasm',
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      const bytes = readFileSync(path)
      const spellings = spellingsFor(bytes)
      const text = [...spellings, ...Array.from(bytes, (byte) => spellings[byte])].join('')
      return {
        contents: `import { unpack } from './unpack'; export default unpack("${text}", ${bytes.length})`,
        resolveDir: resolve('src/runtime'),
      }
    })
  },
}
