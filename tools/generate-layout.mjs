// Runs src/compiler/wasm/layout/layout.c, and writes what it lists as TypeScript.
import { readFileSync, writeFileSync } from 'node:fs'

const [wasmPath, outputPath] = process.argv.slice(2)

/** @type {Record<string, Record<string, number>>} */
const groups = {}
/** @type {[string, string, number][]} */
const fields = []
/** @type {Record<string, string[]>} */
const words = {}

/** @type {(address: number) => string} */
function text(address) {
  const bytes = Buffer.from(instance.exports.memory.buffer)
  return bytes.toString('latin1', address, bytes.indexOf(0, address))
}

const { instance } = await WebAssembly.instantiate(readFileSync(wasmPath), {
  env: {
    constant(group, name, value) {
      ;(groups[text(group)] ??= {})[text(name).replace(/.*\./, '')] = value
    },
    word(group, name, value) {
      ;(words[text(group)] ??= []).push(`${text(name)} = '${text(value)}'`)
    },
    field: (key, kind, offset) => fields.push([text(key), text(kind), offset]),
  },
})
instance.exports.list()

const { REASONS, REMARKS, ...enums } = groups
/** @type {(group: object) => string} */
const codesOf = (group) =>
  JSON.stringify(Object.keys(group).map((name) => name.toLowerCase().replaceAll('_', '-')))
const lines = [
  ...Object.entries(enums).map(([group, members]) => {
    const list = Object.entries(members).map(([name, value]) => `${name} = ${value}`)
    return `export const enum ${group === 'C' ? 'C' : group + 'At'} { ${list.join(', ')} }`
  }),
  ...Object.entries(words).map(
    ([group, list]) => `export const enum ${group} { ${list.join(', ')} }`,
  ),
  `export const NODE_FIELDS = ${JSON.stringify(fields)} as const`,
  `export const STATIC_REASONS = ${codesOf(REASONS)} as const`,
  `export const MEMO_REMARKS = ${codesOf(REMARKS)} as const`,
]
writeFileSync(outputPath, lines.join('\n') + '\n')
