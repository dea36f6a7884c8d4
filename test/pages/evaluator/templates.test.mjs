// Whole templates on the evaluator, beside the full package's `with` code on the engine. Both run on
// an instance that has every name, and that calls every slot, loop body and handler it is given.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from 'vue-template-wasm'
import { loadCorpus } from '../../support/corpus.mjs'
import { anyTemplate, sample } from '../../support/generator.mjs'
import { functionsOf } from '../../support/runtime.mjs'
import { vueWithEvaluator } from './setup.mjs'

const Vue = await vueWithEvaluator('dev')
const ProductionVue = await vueWithEvaluator('prod')

/** Lists all that the functions do. A path in `falsy` reads as 0. Fills `leaves` with paths. */
function trace({ render, staticRenderFns }, falsy = new Set(), leaves = new Set()) {
  const log = []
  const paths = new Map()

  function show(value) {
    if (paths.has(value)) return paths.get(value)
    if (typeof value === 'function') {
      const call = () => value.call(vm, anything('$0'), anything('$1'), anything('$2'))
      return `function of ${value.length}: ${attempt(call)}`
    }
    if (value === null || typeof value !== 'object' || value instanceof RegExp)
      return `${typeof value} ${String(value)}`
    if (value === globalThis) return 'global'
    const properties = Object.entries(value).map(([key, item]) => `${key}: ${show(item)}`)
    return `${Array.isArray(value)} {${properties}}`
  }

  function attempt(run) {
    try {
      return show(run())
    } catch (error) {
      return error.name
    }
  }

  function anything(path) {
    if (falsy.has(path)) return 0
    leaves.add(path)
    const call = (owner, values) => {
      leaves.delete(path)
      // Vue's `_c` has four parameters, and cannot tell whether the last were given.
      if (path === 'vm._c') values = [0, 1, 2, 3].map((i) => values[i])
      log.push(`${path} on ${show(owner)} with ${values.map(show)}`)
      return anything(`${path}()`)
    }
    const proxy = new Proxy(function () {}, {
      get(_, key) {
        if (key === Symbol.unscopables || key === '_self') return undefined
        if (key === Symbol.toPrimitive) return () => path
        leaves.delete(path)
        if (key === Symbol.iterator) return () => [anything(`${path}[0]`)].values()
        if (key === 'apply') return (owner, values) => call(owner, [...values])
        // The engine reads a helper before its arguments, and a fast path may do so after.
        if (!/^_\w$/.test(key)) log.push(`get ${path}.${key}`)
        return anything(`${path}.${key}`)
      },
      // The guard is no instance's.
      has: (_, key) => key !== '_vtw',
      set: (_, key, value) => log.push(`set ${path}.${key} to ${show(value)}`),
      apply: (_, owner, values) => call(owner, values),
      construct: (_, values) => Object(call('new', values)),
    })
    paths.set(proxy, path)
    return proxy
  }

  const vm = anything('vm')
  for (const each of [render, ...staticRenderFns]) log.push(attempt(() => each.call(vm)))
  return log
}

/** The hash of scoped slots is of their code, which for a development Vue has guards. */
const withoutHashes = (log) =>
  log.map((line) => line.replace(/^(vm\._u .*,boolean false,number )\d+$/s, '$1'))

/** Returns the errors, if only the evaluator has any. */
function assertSame(given) {
  const template = given.replace(/\r\n?/g, '\n')
  const expected = compile(template)
  const errors = []
  const guarded = Vue.compile(template, { warn: (error) => errors.push(error) })
  // Only a page tells a plain element from a component.
  if (errors.some((error) => error.includes('v-model does nothing'))) return []
  if (expected.errors.length) assert.notDeepEqual(errors, [], template)
  if (errors.length) return expected.errors.length ? [] : errors

  const ours = ProductionVue.compile(template)
  const theirs = functionsOf(expected)
  const leaves = new Set()
  const log = trace(theirs, undefined, leaves)
  assert.deepEqual(trace(ours), log, template)
  assert.deepEqual(withoutHashes(trace(guarded)), withoutHashes(log), template)
  // Other branches are taken when some conditions are false.
  for (const step of [1, 2, 3]) {
    const falsy = new Set([...leaves].filter((path, i) => i % step === 0 && !path.endsWith(')')))
    assert.deepEqual(trace(ours, falsy), trace(theirs, falsy), template)
  }
  return []
}

Vue.config.silent = true

test('every template of the corpus does the same', () => {
  assert.deepEqual(
    loadCorpus().flatMap(({ template }) => assertSame(template)),
    [],
  )
})

test('`class` with no body is an error, as in the full package', () => {
  for (const code of ['class', 'a(class)', 'class {', 'class + 1']) {
    assert.notDeepEqual(compile(`<p :a="${code}"/>`).errors, [])
    assertSame(`<p :a="${code}"/>`)
  }
})

test('generated templates do the same, or use what is left out', () => {
  const refusals = [...new Set(sample(anyTemplate, 1000))].flatMap(assertSame)
  for (const refusal of refusals) assert.match(refusal, /which runtime\/csp leaves out/)
  assert.ok(refusals.length < 50, `${refusals.length} refusals`)
})
