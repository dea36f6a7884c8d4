// Copies a wasm file, lowering its maximum memory from 2 GB to 8 MB: node cap-memory.mjs FROM TO
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'

const [from, to] = process.argv.slice(2)
const bytes = readFileSync(from)
// The memory section: its id and size, one memory, a maximum, the pages at first, and 32,768 pages.
const section = /\x05[\x06\x07]\x01\x01.{1,2}\x80\x80\x02/s.exec(bytes.toString('latin1')) // eslint-disable-line no-control-regex
assert.ok(section, `${from} has no memory with a maximum of 2 GB`)
// 128 pages, in as many bytes.
bytes.set([0x80, 0x81, 0x00], section.index + section[0].length - 3)
writeFileSync(to, bytes)
