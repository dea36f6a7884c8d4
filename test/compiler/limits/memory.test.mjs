// Running out of memory, and not keeping any.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { projectPath } from '../../support/paths.mjs'
import { codeOf, codesOf } from '../../support/results.mjs'
import { div, rep } from './families/builders.mjs'
import { loadPackage } from './load.mjs'
import { MODES } from './modes.mjs'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

const MEGABYTE = 1 << 20
const RANGES = { outputSourceRange: true }
const SMALL = '<p :a="b" @c="d(1)">{{ e | f }}</p>'
const wide = (size) => div(rep('<p :a="b" v-model="c.d" @e="f()">{{ g }}</p>', size))
const unlimited = loadPackage()

/** A package whose latest wasm instance can be looked at. */
function loadWatched(moduleFor = (module) => module) {
  const watched = { instances: 0 }
  watched.compiler = loadPackage((module, imports) => {
    const instance = new WebAssembly.Instance(moduleFor(module), imports)
    watched.instances++
    watched.exports = instance.exports
    return instance
  })
  watched.size = () => watched.exports.memory.buffer.byteLength
  return watched
}

// limits.mk makes this from the shipped wasm, by lowering its maximum memory to 8 MB.
const capped = new WebAssembly.Module(readFileSync(projectPath('build/limits/capped.wasm')))
const loadCapped = () => loadWatched(() => capped).compiler

for (const [name, mode] of Object.entries(MODES))
  test(`${name}: running out is an error, and the next compile works`, () => {
    const compiler = loadCapped()
    const seen = new Set()
    for (let size = 20e3; !seen.has('limit-memory') && size < 1e6; size *= 1.5) {
      const template = wide(size)
      const result = mode(compiler, template)
      seen.add(result.codes.join())
      if (result.codes.length === 0) assert.equal(result.code, mode(unlimited, template).code)
      assert.deepEqual(mode(compiler, SMALL), mode(unlimited, SMALL))
    }
    assert.deepEqual([...seen], ['', 'limit-memory'])
    // Not even the input fits.
    assert.deepEqual(mode(compiler, div('a'.repeat(5e6))).codes, ['limit-memory'])
  })

test('parseComponent reports running out', () => {
  const { parseComponent } = loadCapped()
  assert.deepEqual(codesOf(parseComponent(rep('<a></a>', 2e6), RANGES).errors), ['limit-memory'])
  assert.equal(parseComponent('<script>a</script>').script.content, 'a')
})

test('running out inside a hook leaves the outer compile whole', () => {
  const { compile } = loadCapped()
  let inner
  const postTransformNode = () => void (inner = compile(wide(1e6), RANGES))
  assert.deepEqual(
    codeOf(compile(SMALL, { modules: [{ postTransformNode }] })),
    codeOf(compile(SMALL)),
  )
  assert.deepEqual(codesOf(inner.errors), ['limit-memory'])
})

test('a hook that writes too much gets the same error', () => {
  const { compile } = loadCapped()
  const transformNode = (element) => void (element.attrsList[0].value = 'a'.repeat(8 * MEGABYTE))
  const { errors } = compile(SMALL, { ...RANGES, modules: [{ transformNode }] })
  assert.deepEqual(codesOf(errors), ['limit-memory'])
})

test('a million compiles, some failing and some with hooks that throw, leave memory flat', () => {
  const watched = loadWatched()
  const { compile, ssrCompile, parseComponent } = watched.compiler
  const thrown = new Error('From a hook')
  const throwing = {
    modules: [
      {
        genData() {
          throw thrown
        },
      },
    ],
  }
  const tooDeep = '<b>'.repeat(513)
  const counts = { failed: 0, threw: 0 }
  function compileOne(i) {
    if (i % 1000 === 0) return compile(tooDeep)
    if (i % 50 === 1) return compile(`<p><b :a="b${i}"/></p>`, throwing)
    if (i % 20 === 2) return compile(`<p :a="b ${i}"/>`)
    if (i % 20 === 3) return parseComponent(`<script>${i}</script>`)
    return (i % 4 ? compile : ssrCompile)(`<p :a="b${i}"/>`)
  }
  function usageAfter(from, to) {
    for (let i = from; i < to; i++)
      try {
        counts.failed += compileOne(i).errors.length
      } catch (error) {
        counts.threw += error === thrown
      }
    collectGarbage()
    const stack = watched.exports.__stack_pointer.value
    const heap = process.memoryUsage().heapUsed
    return { heap, wasm: { stack, size: watched.size(), instances: watched.instances } }
  }
  const early = usageAfter(0, 5e4)
  const late = usageAfter(5e4, 1e6)
  assert.deepEqual(counts, { failed: 51000, threw: 20000 })
  assert.deepEqual(late.wasm, early.wasm)
  assert.ok(late.heap < early.heap + MEGABYTE, `The heap grew by ${late.heap - early.heap} bytes`)
})

for (const name of ['compile', 'hooks', 'compileTemplate'])
  test(`${name}: the memory of a huge template is given back`, async () => {
    const watched = loadWatched()
    MODES[name](watched.compiler, SMALL)
    const [usual, first] = [watched.size(), new WeakRef(watched.exports.memory)]
    assert.deepEqual(MODES[name](watched.compiler, div('a'.repeat(8e6))).codes, [])
    assert.ok(first.deref().buffer.byteLength > 32 * MEGABYTE)
    assert.ok(watched.size() <= usual)
    // A WeakRef keeps its target until the current task ends.
    await new Promise(setImmediate)
    collectGarbage()
    assert.equal(first.deref(), undefined)
  })

test('huge templates in a row share one memory, which then need not grow', () => {
  const watched = loadWatched()
  const huge = div('a'.repeat(8e6))
  watched.compiler.compile(SMALL)
  const { memory } = watched.exports
  const { render } = watched.compiler.compile(huge)
  const { byteLength } = memory.buffer
  const small = watched.exports.memory
  assert.equal(watched.compiler.compile(huge).render, render)
  assert.deepEqual(
    [memory.buffer.byteLength, small.buffer.byteLength < 4 * MEGABYTE],
    [byteLength, true],
  )
})

test('results stay valid after later compiles, and after the memory is replaced', () => {
  const { compile, compileTemplate, parseComponent, parse, inspect } = loadPackage()
  const modules = [{ postTransformNode: (element) => element.attrs }]
  const results = (template) => [
    compile(template, { ...RANGES, sourceMap: true }),
    compile(template, { modules }),
    compileTemplate({ source: template, filename: 'a.vue' }),
    parseComponent(`<style>\n  a {}\n</style><template>${template}</template>`, { pad: 'line' }),
    parse(template),
    inspect(template),
  ]
  const text = (value) =>
    JSON.stringify(value, (key, item) => (key === 'parent' || key === 'block' ? undefined : item))
  const template = div(`${SMALL}<x-a v-for="a in b">&amp;</x-a>`)
  const expected = text(results(template))
  const [beforeSmall, beforeHuge] = [results(template), results(template)]
  results(wide(2000))
  assert.equal(text(beforeSmall), expected)
  results(`<p/><!--${'a'.repeat(15e6)}-->`)
  assert.equal(text(beforeHuge), expected)
})
