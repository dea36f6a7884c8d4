// Reads the compiler's messages from its C tables.
import { readFileSync } from 'node:fs'
import type { MessageFormats } from './src/text/translate'

const LITERALS = String.raw`((?:\s*"(?:[^"\\]|\\.)*")+)`

/** The text of adjacent string literals. */
const textOf = (literals: string): string =>
  literals
    .match(/"(?:[^"\\]|\\.)*"/g)!
    .map((literal) => JSON.parse(literal))
    .join('')

function readTable(file: string, name: string): Record<string, string> {
  const source = readFileSync(file, 'utf8').replaceAll('\\\n', '')
  const entries = source.matchAll(new RegExp(name + LITERALS, 'g'))
  return Object.fromEntries(Array.from(entries, ([, key, literals]) => [key, textOf(literals)]))
}

export const readMessageFormats = (compilerFolder: string): MessageFormats => ({
  codes: readTable(`${compilerFolder}/base/diagnostic_codes.h`, String.raw`X\(\w+, "([\w-]+)",`),
  clauses: readTable(`${compilerFolder}/ecma/problems.h`, String.raw`#define PROBLEM_(\w+)`),
})
