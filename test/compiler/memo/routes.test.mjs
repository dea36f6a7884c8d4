// `memo` on each way into the compiler, and beside Vue's other features.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { parse } from 'acorn'
import * as peer from 'vue/compiler-sfc'
import * as compiler from '../../../dist/index.js'
import { projectOf, vtw } from '../cli/vtw.mjs'
import { loadCorpus } from '../../support/corpus.mjs'
import { elementOf, functionsOf, mount, renderOnServer, window } from '../../support/runtime.mjs'
import { withoutHelper } from '../../support/memo-code.mjs'
import { change, mountApp, rebuiltBy, Vue, withMemo } from './app.mjs'

const { compile, compileToFunctions, ssrCompile } = compiler
const { compileTemplate } = createRequire(import.meta.url)('../../../dist/compiler-sfc.js')

const TEMPLATE = '<div><b id="n">{{ n }}</b><p id="a" :class="{ a }">{{ a }}</p></div>'
const data = () => ({ n: 0, a: 'a' })

const fromModule = (code) => Function(`'use strict';${code}\nreturn { render, staticRenderFns }`)()
const moduleOf = (source, options) =>
  fromModule(compileTemplate({ source, filename: 'App.vue', memo: true, ...options }).code)

async function assertReuses(component, el) {
  const vm = Object.assign(new Vue({ data, ...component }).$mount(el, !!el), { renders: [] })
  // Hydrating reads every child, so the first update builds them all.
  if (el) await change(vm, { n: -1 })
  assert.deepEqual(await rebuiltBy(vm, { n: 1 }), ['n'])
  assert.equal(vm.$el.textContent, '1a')
  return vm
}

test('compile, compileToFunctions and compileTemplate need nothing but Vue', async () => {
  const keys = () => [Object.keys(Vue), Object.keys(Vue.prototype), Object.keys(window)]
  const before = keys()
  await assertReuses(withMemo(TEMPLATE))
  await assertReuses(withMemo(TEMPLATE, { stripWith: true }))
  await assertReuses(compileToFunctions(TEMPLATE, { memo: true }))
  await assertReuses(moduleOf(TEMPLATE))
  await assertReuses(moduleOf(TEMPLATE, { memo: undefined, compilerOptions: { memo: true } }))
  assert.deepEqual(keys(), before)
})

test("Vue's own compileTemplate can take the code", async () => {
  const options = { source: TEMPLATE, filename: 'App.vue', compilerOptions: { memo: true } }
  await assertReuses(fromModule(peer.compileTemplate({ ...options, compiler }).code))
})

test("Vue's own compileTemplate takes no name in the helper for the instance's", () => {
  const options = { source: TEMPLATE, filename: 'App.vue', compilerOptions: { memo: true } }
  const { code } = peer.compileTemplate({ ...options, compiler, prettify: false })
  const [, helper] = compile(TEMPLATE, { memo: true }).render.split('function _memo(')
  assert.ok(code.includes(helper))
})

test('a functional template that goes through the peer has no memo', () => {
  const transpileOptions = { plugins: ['jsx'] }
  const options = { source: TEMPLATE, filename: 'App.vue', transpileOptions, memo: true }
  assert.match(compileTemplate(options).code, /_M\b/)
  assert.doesNotMatch(compileTemplate({ ...options, isFunctional: true }).code, /_M\b/)
})

test('vtw compile --memo', async () => {
  const project = projectOf({ 'App.vue': `<template>${TEMPLATE}</template>` })
  const { stdout } = await vtw(project, 'compile --memo App.vue')
  await assertReuses({ ...(await import(`data:text/javascript,${encodeURIComponent(stdout)}`)) })
  const json = await vtw(project, 'compile --memo --format json App.vue')
  await assertReuses(functionsOf(JSON.parse(json.stdout)))
})

test('code that cannot reuse is as without memo', () => {
  const same = (run, template, options) =>
    assert.equal(run(template, { ...options, memo: true }).render, run(template, options).render)
  same(ssrCompile, '<div><p no-memo>{{ a }}</p><x-a>{{ b }}</x-a></div>')
  same(compile, TEMPLATE, { vueVersion: '2.5.22' })
  same(compile, TEMPLATE, { stripWith: true, functional: true })
  same(compile, '<div :a="b +">{{ c }}</div>')
  same(compile, '<div><p>static</p></div>')
  assert.equal(compile(TEMPLATE, { memo: false }).render, compile(TEMPLATE).render)
})

test('the scaffolding and the helper are ES5', () => {
  const { render } = compile('<x-a v-model="a" :b="[c]"><p slot-scope="s">{{ s }}</p></x-a>', {
    memo: true,
  })
  assert.match(render, /_M\.c\(/)
  parse(`(function () {${render}})`, { ecmaVersion: 5 })
})

test('every template of the corpus keeps its findings and gives valid code', () => {
  for (const { id, template } of loadCorpus()) {
    const plain = compile(template, { stripWith: true })
    const { render, errors, tips } = compile(template, { stripWith: true, memo: true })
    assert.deepEqual([errors, tips], [plain.errors, plain.tips], id)
    if (!errors.length) Function(`'use strict';${withoutHelper(render)}`)
  }
})

test('<script setup> and scoped CSS', async () => {
  const child = { render: (h) => h('i') }
  const source = TEMPLATE.replace('</p>', '</p><Child />')
  const bindings = { Child: 'setup-const', n: 'setup-ref', a: 'setup-const' }
  const n = Vue.ref(0)
  const vm = new Vue({
    ...moduleOf(source, { bindings }),
    _scopeId: 'data-v-1',
    setup: () => ({ __sfc: true, Child: child, n, a: 'a' }),
  }).$mount()
  vm.renders = []
  assert.deepEqual(await rebuiltBy(vm, () => n.value++), ['n'])
  assert.equal(vm.$el.querySelectorAll('[data-v-1]').length, 3)
})

test("a render needs no more of `this` than test-utils gives a scoped slot's", () => {
  const { _renderProxy: vm } = new Vue()
  const helpers = Object.fromEntries(['_c', '_l', '_s', '_v'].map((name) => [name, vm[name]]))
  const { render } = compileToFunctions('<p :class="[props]"><b>{{ props }}</b><x-a /></p>', {
    memo: true,
  })
  const app = new Vue({ render: () => render.call({ ...helpers, props: 'a' }) })
  Vue.config.ignoredElements = ['x-a']
  assert.equal(app.$mount().$el.outerHTML, '<p class="a"><b>a</b><x-a></x-a></p>')
  Vue.config.ignoredElements = []
})

test('tags and directives stay where plugins look for them', () => {
  const { code } = compileTemplate({
    source: '<p v-a="b"><x-c v-d /></p>',
    filename: 'a.vue',
    memo: true,
  })
  assert.match(code, /_c\('p',\{directives:\[\{name:"a",.*_c\('x-c',\{directives:\[\{name:"d",/)
})

test('hydration keeps the nodes of the server, which can run the same code', async () => {
  const html = await renderOnServer(ssrCompile(TEMPLATE), { data: data() })
  assert.equal(await renderOnServer(compile(TEMPLATE, { memo: true }), { data: data() }), html)
  const el = window.document.adoptNode(elementOf(html))
  const { lastChild } = el
  const vm = await assertReuses(withMemo(TEMPLATE), el)
  assert.equal(vm.$el.lastChild, lastChild)
})

test('hot reload shows the new template, static trees included', async () => {
  const template = (word) =>
    `<div><p v-for="i in 1" :title="a"><b><i>${word}</i></b></p><u :class="a">${word}</u></div>`
  const vm = mountApp(template('old'), { data: data() })
  // As vue-hot-reload-api does it.
  Object.assign(vm.$options, withMemo(template('new')))
  vm._staticTrees = []
  await change(vm, () => vm.$forceUpdate())
  assert.equal(vm.$el.textContent, 'newnew')
})

test('hooks that write code', async () => {
  const modules = [
    {
      postTransformNode: (el) => el.attrs?.push({ name: 'lang', value: 'a' }),
      genData: (el) => (el.tag === 'i' ? 'hook:{postpatch:count},' : ''),
      transformCode: (el, code) => (el.tag === 'u' ? `count(${code})` : code),
    },
  ]
  let calls = 0
  const vm = mountApp(
    TEMPLATE.replace('</b>', '</b><i :title="a"><s id="s">{{ a }}</s></i><u :title="a" />'),
    { data: data(), methods: { count: (vnode) => (calls++, vnode) } },
    { modules },
  )
  assert.deepEqual(await rebuiltBy(vm, { n: 1 }), ['n', 's'])
  assert.equal(calls, 3)
  assert.equal(vm.$el.lastChild.lang, 'a')
})

test('a render that throws leaves the page, and the next one is whole', async () => {
  const compiled = compile('<div><p>{{ n }}</p><p>{{ a.length }}</p></div>', { memo: true })
  const vm = Object.assign(mount(compiled, { data: data() }), { renders: [] })
  await change(vm, { n: 1, a: null })
  assert.equal(vm.$el.textContent, '01')
  await change(vm, { a: 'a' })
  assert.equal(vm.$el.textContent, '11')
})

test('source maps lead from an input to its expression', () => {
  const { code, map } = compileTemplate({ source: TEMPLATE, filename: 'App.vue', memo: true })
  const position = { line: 1, column: code.indexOf('_vm.n)') + '_vm.'.length }
  assert.equal(originalPositionFor(new TraceMap(map), position).column, TEMPLATE.indexOf('n }}'))
})

test('so does the source map of `compile`', () => {
  const { render, map } = compile(TEMPLATE, { memo: true, sourceMap: true })
  const before = render.slice(0, render.indexOf('_s(n)') + '_s('.length).split('\n')
  const position = { line: before.length, column: before.at(-1).length }
  assert.equal(originalPositionFor(new TraceMap(map), position).column, TEMPLATE.indexOf('n }}'))
})

test('source maps lead from each branch to its own line', () => {
  const source =
    '<div>\n  <b :id="n" />\n  <p v-if="a">{{ a }}</p>\n  <x-a v-else>{{ n }}</x-a>\n</div>'
  const { code, map } = compileTemplate({ source, filename: 'App.vue', memo: true })
  const lineOf = (text) =>
    originalPositionFor(new TraceMap(map), { line: 1, column: code.indexOf(text) + 1 }).line
  assert.deepEqual([lineOf('?_M.'), lineOf(':_M.c(')], [3, 4])
})
