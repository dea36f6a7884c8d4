// Writes the C tables into the folder given: a word table for each JSON file in src/ (see
// src/compiler/base/words.h), and HTML's character references.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { characterEntities } from 'character-entities'
import { characterEntitiesLegacy } from 'character-entities-legacy'
import { characterReferenceInvalid } from 'character-reference-invalid'

/** @typedef {{ type: string, prefix: string, groups?: Record<string, string>, others?: string }} WordList */

/** @type {(type: string, name: string, items: unknown[]) => string} */
const array = (type, name, items) => `static const ${type} ${name}[] = {${items.join(',')}};`

/** @type {(name: string, words: string[]) => string[]} */
function textWithStarts(name, words) {
  const starts = [0]
  for (const word of words) starts.push(starts[starts.length - 1] + word.length)
  const padded = [...Buffer.from(words.join('')), ...Array(16).fill(0)]
  return [array('char', `${name}_TEXT`, padded), array('uint16_t', `${name}_STARTS`, starts)]
}

/** @type {(word: string) => string} */
const constantName = (word) => word.replace(/^:/, 'colon-').replace(/\W+/g, '_').toUpperCase()

/** @type {(word: string) => bigint} */
function hashKey(word) {
  const block = Buffer.alloc(16)
  block.write(word)
  return block.readBigUInt64LE(0) + 3n * block.readBigUInt64LE(8)
}

/**
 * Tries multipliers until each word has a slot to itself.
 * @type {(words: string[]) => { slots: number[], multiplier: bigint, shift: bigint }}
 */
function perfectHash(words) {
  const bits = Math.ceil(Math.log2(words.length * Math.max(2, words.length / 20)))
  const shift = BigInt(64 - bits)
  const keys = words.map(hashKey)
  for (let attempt = 1n; attempt < 1_000_000n; attempt++) {
    const multiplier = BigInt.asUintN(64, attempt * 0x9e3779b97f4a7c15n)
    const slots = new Uint8Array(2 ** bits)
    const isPerfect = keys.every((key, index) => {
      const slot = Number(BigInt.asUintN(64, key * multiplier) >> shift)
      return !slots[slot] && (slots[slot] = index + 1)
    })
    if (isPerfect) return { slots: [...slots], multiplier, shift }
  }
  throw new Error('The words of a table must differ in their first 16 characters')
}

/** @type {(list: WordList) => { names: string[], table: string[] }} */
function wordTable({ type, prefix, groups = {}, others }) {
  const members = Object.values(groups).map((words) => words.split(' '))
  const words = [...new Set([...members.flat(), ...(others?.split(' ') ?? [])])]
  if (words.length > 255) throw new Error(`${type} has more words than a byte can number`)
  const constants = ['unknown', ...words].map((word) => `${prefix}_${constantName(word)}`)
  const { slots, multiplier, shift } = perfectHash(words)
  const names = [`typedef enum {${constants.join(',')}} ${type};`]
  const table = [
    ...textWithStarts(
      prefix + 'S',
      ['', ...words].map((word) => word + ' '),
    ),
    array('uint8_t', `${prefix}S_SLOTS`, slots),
    `static const WordTable ${prefix}S = {${prefix}S_TEXT, ${prefix}S_STARTS, ${prefix}S_SLOTS, ${multiplier}U, ${shift}};`,
  ]
  if (members.length) {
    const bits = Object.keys(groups).map((group, bit) => `${prefix}_GROUP_${group} = ${1 << bit}`)
    const groupsOf = (/** @type {string} */ word) =>
      members.reduce((sum, group, bit) => sum + (group.includes(word) ? 1 << bit : 0), 0)
    names.push(`enum {${bits.join(',')}};`)
    table.push(array('uint16_t', `${prefix}S_GROUPS`, [0, ...words.map(groupsOf)]))
  }
  return { names, table }
}

/** @returns {string[]} */
function entityTable() {
  const entries = [
    ...Object.entries(characterEntities).map(([name, text]) => [name + ';', text]),
    ...characterEntitiesLegacy.map((name) => [name, characterEntities[name]]),
  ].sort(([a], [b]) => (a < b ? -1 : 1))
  const units = entries.flatMap(([, text]) => [text.charCodeAt(0), text.charCodeAt(1) || 0])
  const names = entries.map(([name]) => name)
  return [
    `enum { ENTITY_COUNT = ${entries.length} };`,
    ...textWithStarts('ENTITY', names),
    array('Char', 'ENTITY_UNITS', units),
  ]
}

/** @returns {string[]} */
function windows1252Table() {
  const unitOf = (/** @type {number} */ code) => characterReferenceInvalid[code]?.charCodeAt(0)
  const units = Array.from({ length: 32 }, (_, i) => unitOf(128 + i) ?? 128 + i)
  return [array('Char', 'WINDOWS_1252', units)]
}

const folder = process.argv[2]
mkdirSync(folder, { recursive: true })

/** @type {(file: string, lines: string[]) => void} */
const write = (file, lines) =>
  writeFileSync(
    join(folder, file),
    ['#pragma once', '#include "base/words.h"', ...lines, ''].join('\n'),
  )

for (const file of readdirSync('src/compiler', { recursive: true, encoding: 'utf8' })) {
  if (!file.endsWith('_names.json')) continue
  const { names, table } = wordTable(JSON.parse(readFileSync(join('src/compiler', file), 'utf8')))
  write(`${basename(file, '.json')}.h`, names)
  write(`${basename(file, '.json')}_table.h`, table)
}
write('entity_table.h', entityTable())
write('windows_1252_table.h', windows1252Table())
