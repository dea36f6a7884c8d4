// A part's site is its place. Code that looks the same elsewhere shares nothing with it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from '../../../dist/index.js'
import { loadCorpus } from '../../support/corpus.mjs'
import { fire } from '../../support/runtime.mjs'
import { change, mountApp, rebuiltBy, Vue, withMemo } from './app.mjs'

test('each branch shows its own text', async () => {
  const template = '<div><p v-if="a">Pay 21417 EUR</p><p v-else>Pay 52995 EUR</p></div>'
  const vm = mountApp(template, { data: { a: true } })
  await change(vm, { a: false })
  assert.equal(vm.$el.textContent, 'Pay 52995 EUR')
})

test("equal code in two branches calls with the shown branch's variables", async () => {
  const list = (name) => `<li v-for="${name} in ids" @click="move(from, to)" />`
  const calls = []
  const vm = mountApp(`<div><ul v-if="a">${list('from')}</ul><ul v-else>${list('to')}</ul></div>`, {
    data: { a: true, ids: [1], from: 'from', to: 'to' },
    methods: { move: (...given) => calls.push(given.join()) },
  })
  for (const a of [true, false]) {
    await change(vm, { a })
    fire(vm.$el.querySelector('li'), 'click')
  }
  assert.deepEqual(calls, ['1,to', 'from,1'])
})

const withStaticTree = (word) =>
  withMemo(`<div>{{ n }}<p v-for="i in 1" id="p"><b><i>${word}</i></b></p></div>`)

test('a template that is swapped in shows its own static trees', async () => {
  const vm = Object.assign(new Vue({ data: { n: 0 }, ...withStaticTree('old') }), { renders: [] })
  vm.$mount()
  Object.assign(vm.$options, withStaticTree('new'))
  await change(vm, { n: 1 })
  assert.equal(vm.$el.textContent, '1new')
  assert.deepEqual(await rebuiltBy(vm, { n: 2 }), [])
})

test('so do templates that are lent to an instance for the length of their render', async () => {
  const templates = ['one', 'two'].map(withStaticTree)
  // As @vue/test-utils does it for a slot.
  function renderWith(vm, { render, staticRenderFns }) {
    const own = vm.$options.staticRenderFns
    vm.$options.staticRenderFns = staticRenderFns
    const vnode = render.call(vm)
    vm.$options.staticRenderFns = own
    return vnode
  }
  const vm = new Vue({
    data: { n: 0 },
    render(h) {
      return h(
        'div',
        [0, 1].map((i) => renderWith(this, templates[(i + this.n) % 2])),
      )
    },
  })
  Object.assign(vm, { renders: [] }).$mount()
  assert.equal(vm.$el.textContent, '0one0two')
  await change(vm, { n: 1 })
  assert.equal(vm.$el.textContent, '1two1one')
})

test('templates with other code have other tokens', () => {
  const amounts = Array.from(
    { length: 20_000 },
    (_, i) => `<p :a="a"><b><i>Pay ${i} EUR</i></b></p>`,
  )
  const codeByToken = new Map()
  for (const template of [...loadCorpus().map(({ template }) => template), ...amounts]) {
    const token = /_memo\(this,"([\w-]+)"\)/.exec(compile(template, { memo: true }).render)?.[1]
    const { render, staticRenderFns } = compile(template)
    const code = `${render}${staticRenderFns}`
    if (token) assert.equal(codeByToken.get(token) ?? code, code)
    codeByToken.set(token, code)
  }
  assert.ok(codeByToken.size > 21_000)
})
