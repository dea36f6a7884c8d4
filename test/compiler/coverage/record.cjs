// Preloaded into each process of a test run. Puts the instrumented wasm in the place of the shipped
// one, and at exit writes its counters in LLVM's text format for profiles.
const { createHash, randomUUID } = require('node:crypto')
const { readFileSync, writeFileSync } = require('node:fs')
const { join } = require('node:path')
const { inflateSync } = require('node:zlib')

const FOLDER = join(__dirname, '../../../build/coverage')
const INSTRUMENTED = {
  'dist/compiler.wasm': 'compiler.wasm',
  'build/ecma/probe.wasm': 'probe.wasm',
}

// LLVM's record of a function, on a 32-bit target.
const RECORD = { nameHash: 0, hash: 8, counters: 16, count: 32, SIZE: 48 }
// The glue drops an instance that has grown past this.
const DROPPED_SIZE = 32 << 20

const instances = new Set()

/** The names section is a run of lists, each after its plain and its compressed length. */
function readNames(bytes) {
  let at = 0
  const length = () => (bytes[at] & 0x7f) + (bytes[at++] & 0x80 ? 128 * length() : 0)
  const names = []
  while (at < bytes.length) {
    const [plain, compressed] = [length(), length()]
    const list = bytes.subarray(at, (at += compressed || plain))
    names.push(...String(compressed ? inflateSync(list) : list).split('\x01'))
  }
  return new Map(
    names.map((name) => [createHash('md5').update(name).digest().readBigUInt64LE(), name]),
  )
}

function writeProfile(instance) {
  const { exports } = instance
  const memory = Buffer.from(exports.memory.buffer)
  const names = readNames(memory.subarray(exports.namesStart(), exports.namesStop()))
  const lines = []
  for (let at = exports.dataStart(); at < exports.dataStop(); at += RECORD.SIZE) {
    const counters = at + memory.readInt32LE(at + RECORD.counters)
    const count = memory.readUInt32LE(at + RECORD.count)
    lines.push(names.get(memory.readBigUInt64LE(at + RECORD.nameHash)))
    lines.push(memory.readBigUInt64LE(at + RECORD.hash), count)
    for (let i = 0; i < count; i++) lines.push(memory.readBigUInt64LE(counters + 8 * i))
    lines.push('')
  }
  writeFileSync(join(FOLDER, 'profiles', `${randomUUID()}.proftext`), lines.join('\n'))
  instances.delete(instance)
}

function standInFor(bytes) {
  const isSame = (path) =>
    readFileSync(join(__dirname, '../../..', path)).equals(Buffer.from(bytes))
  const original = Object.keys(INSTRUMENTED).find(isSame)
  return original ? readFileSync(join(FOLDER, INSTRUMENTED[original])) : bytes
}

WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (Module, [bytes]) => new Module(standInFor(bytes)),
})

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, parameters) {
    for (const earlier of instances)
      if (earlier.exports.memory.buffer.byteLength > DROPPED_SIZE) writeProfile(earlier)
    const instance = new Instance(...parameters)
    if (instance.exports.dataStart) instances.add(instance)
    return instance
  },
})

process.on('exit', () => instances.forEach(writeProfile))
