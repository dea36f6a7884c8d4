// Code without `with` must do what the code with it does, to the instance and to globals alike.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createContext, Script } from 'node:vm'
import { engineAccepts } from './oracles.mjs'
import { stripWith } from './probe.mjs'
import { programs } from './programs.mjs'

// `a` is on the instance, `b` on the global object, `c` in a script's scope; `d` is nowhere.
const context = createContext()
new Script(`
  let c
  function observe(code) {
    const log = []
    const show = (value) => value === vm ? 'vm' : value === globalThis ? 'global'
      : typeof value === 'function' ? value.label ?? 'function'
      : Array.isArray(value) ? value.map(show) : Object(value) === value ? 'object' : String(value)
    const spy = (label) => Object.assign(function () {
      'use strict'
      log.push([label, show(this), show([...arguments]), Boolean(new.target)])
      return [1, 2]
    }, { label, toString: () => label })
    const vm = { a: spy('a'), _c: spy('_c'), nothing: null }
    globalThis.b = spy('b')
    c = spy('c')
    delete globalThis.d
    const before = Object.keys(globalThis)
    try {
      log.push(show(new Function(code).call(vm)))
    } catch (error) {
      log.push(error?.name ?? show(error))
    }
    log.push(Object.keys(vm), show([vm.a, globalThis.b, c, globalThis.d]))
    for (const key of Object.keys(globalThis)) if (!before.includes(key)) delete globalThis[key]
    return JSON.stringify(log)
  }`).runInContext(context)

function assertSameBehaviour(statements) {
  const body = `with(this){return function(){${statements}\n}()}`
  const code = stripWith(body, 'instance or global')
  assert.equal(context.observe(code), context.observe(body), `${statements}\n${code}`)
  return code
}

const USES = `return X ¦ return X(1) ¦ return (X)(1) ¦ return (0, X)(1) ¦ X?.(1) ¦ X\`t\` ¦ new X(1)
  new X ¦ new X.y(1) ¦ return typeof X ¦ return typeof (X) ¦ X = 1 ¦ (X) = 1 ¦ X += 1 ¦ return X++
  --X ¦ X ??= 1 ¦ X &&= 1 ¦ [X] = [1] ¦ [...X] = [1] ¦ ({ X } = { X: 1 }) ¦ ({ X = 1 } = {})
  ({ k: [X = 1] } = { k: [] }) ¦ ({ ...X } = {}) ¦ for (X of [1]); ¦ for (X in { k: 1 });
  return { X }.X ¦ a(1)\\nX(2) ¦ a\\nX = 1 ¦ a\\n++X ¦ if (0) X(1)\\nelse X(2) ¦ do a()\\nwhile (0) X(1)
  var X = 1 ¦ X = 1; { var X } ¦ return ((X) => X)(1) ¦ X: for (;;) break X ¦ _c(X)
  return ((_vm, _vm1) => [X, _vm, _vm1])(1, 2) ¦ return class extends X {} ¦ 'use strict'; X = 1`

test('each use of a name', () => {
  for (const use of USES.split(/\s*(?:\n| ¦ )\s*/))
    for (const name of ['a', 'b', 'c', 'd', 'nothing', '\\u0061', 'undefined']) {
      const code = assertSameBehaviour(use.replaceAll('\\n', '\n').replaceAll('X', name))
      assert.doesNotMatch(code, /with/)
    }
})

test('`with` stays where nothing else means the same', () => {
  for (const statements of [
    'return eval("a")',
    'with ({ b: 1 }) return [a, b]',
    'return [delete a, delete b, delete c]',
    'return typeof _vm',
    '{ function a() {} } return a',
  ])
    assert.match(assertSameBehaviour(statements), /^with\(this\)/)
})

test('generated programs', () => {
  const { generate } = programs(3)
  // Left out: what may never end, what goes on after it returns, and what shows a function's text.
  const UNFIT = /while|for \(.*;|import|async|function|=>|class|\) \{/s
  let count = 0
  for (let i = 0; i < 25000; i++) {
    const body = i % 2 ? generate('body') : `return ${generate('value')}`
    if (!body || UNFIT.test(body) || !stripWith(body, 'instance or global')) continue
    if (!engineAccepts(body, 'body')) continue
    assertSameBehaviour(body)
    count++
  }
  assert.ok(count > 5000)
})
