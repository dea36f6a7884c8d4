// Calls the JavaScript parser through probe.c.
import { readFileSync } from 'node:fs'
import { projectPath } from '../../support/paths.mjs'

const header = (name) => readFileSync(projectPath(`src/compiler/ecma/${name}`), 'utf8')
const HEADERS = header('terms.h') + header('record.h')

/** The members of a C enum, in lower case and without their prefix. */
function enumOf(type) {
  const [, members] = new RegExp(`typedef enum \\{([^}]*)\\} ${type};`).exec(
    HEADERS.replace(/\/\/.*/g, ''),
  )
  return members.match(/\w+/g).map((name) => name.replace(/^[A-Z]+_/, '').toLowerCase())
}

const GOALS = enumOf('Goal')
const KINDS = enumOf('TermKind')
const OPERATORS = enumOf('Operator')
const DETAILS = {
  name: enumOf('NameUse'),
  property: enumOf('PropertyKind'),
  variables: enumOf('VariableKind'),
}
const FLAGS = [...HEADERS.matchAll(/TERM_(\w+) = 1 << /g)].map(([, name]) => name.toLowerCase())
const TERM_BYTES = 20
const PAGE = 65536

let answer
const bytes = () => Buffer.from(wasm.memory.buffer)
const ascii = (at) => bytes().toString('latin1', at, bytes().indexOf(0, at))

function memoryEnd(wanted) {
  const missing = wanted - wasm.memory.buffer.byteLength
  if (missing > 0) wasm.memory.grow(Math.ceil(missing / PAGE))
  return wasm.memory.buffer.byteLength
}

function termAt(memory, at) {
  const kind = KINDS[memory[at]]
  const bits = memory.readUInt16LE(at + 2)
  const [operands, size, start, end] = [4, 8, 12, 16].map((i) => memory.readUInt32LE(at + i))
  const detail = (DETAILS[kind] ?? OPERATORS)[memory[at + 1]]
  const flags = FLAGS.filter((_, i) => bits & (1 << i))
  return { kind, detail, flags, operands, size, start, end }
}

const env = {
  memory_end: memoryEnd,
  unwind() {
    throw new Error('out of memory')
  },
  is_identifier: (code, isFirst) =>
    (isFirst ? /\p{ID_Start}/u : /\p{ID_Continue}/u).test(String.fromCodePoint(code)),
  put_number: (key, value) => (answer[ascii(key)] = value),
  put_ascii: (key, value) => (answer[ascii(key)] = ascii(value)),
  put_slice: (key, at, length) =>
    (answer[ascii(key)] = bytes().toString('utf16le', at, at + 2 * length)),
  put_terms(at, length) {
    const memory = Buffer.from(bytes().subarray(at, at + length * TERM_BYTES))
    answer.terms = () => Array.from({ length }, (_, i) => termAt(memory, i * TERM_BYTES))
  },
}

const module = new WebAssembly.Module(readFileSync(projectPath('build/ecma/probe.wasm')))
const wasm = new WebAssembly.Instance(module, { env }).exports
const TEXT = wasm.memory.buffer.byteLength

function call(name, code, ...rest) {
  // What follows a slice in memory must not matter, so it is text that would extend a token.
  const padded = `${code}a1=/*"a1`
  const free = TEXT + 16 * Math.ceil(padded.length / 8)
  memoryEnd(free + PAGE)
  bytes().write(padded, TEXT, 'utf16le')
  answer = {}
  return wasm[name](TEXT, code.length, free, ...rest)
}

/** The record of the code. Its `terms` is a function, since most callers need none. */
export function parse(code, goal = 'expression', { depthLimit = 256, isTS = false } = {}) {
  call('read', code, isTS, GOALS.indexOf(goal), depthLimit)
  return answer
}

/** The body without its `with`, or undefined if it is rejected. */
export function stripWith(body, lookup) {
  call('strip_with', body, ['instance', 'instance or global'].indexOf(lookup))
  return answer.code
}

/** The evaluator's program for the body. */
export function programOf(body) {
  call('program', body)
  return answer.code
}

export const isSimple = (code, isTS = false) => Boolean(call('is_simple', code, isTS))
