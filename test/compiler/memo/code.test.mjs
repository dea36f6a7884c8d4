// Code of unusual kinds gives the page that it gives without `memo`, and is reused where it can be.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile, inspect } from '../../../dist/index.js'
import { fire, functionsOf, mount } from '../../support/runtime.mjs'
import { change, mountApp, rebuiltBy } from './app.mjs'

const describe = (node) =>
  `${node.namespaceURI} ${node.cloneNode().outerHTML}${[...node.childNodes].map((child) => child.data ?? describe(child))}`

/** The page, and what its handlers report, before and after a change. */
async function observe(template, options, components) {
  const seen = []
  const vm = mount(compile(template, options), {
    data: { n: 0, a: 'a', rows: [1, 2], tag: 'foreignObject' },
    methods: { note: (...values) => seen.push(values.join()) },
    components: components?.(options),
  })
  for (const values of [{}, { n: 1, rows: [3, 1] }]) {
    await change(Object.assign(vm, { renders: [] }), values)
    for (const element of vm.$el.querySelectorAll('*')) fire(element, 'click')
    seen.push(describe(vm.$el))
  }
  assert.deepEqual(vm.problems, [])
  return seen
}

async function assertSamePage(template, options, components) {
  for (const stripWith of [false, true]) {
    const run = (memo) => observe(template, { ...options, stripWith, memo }, components)
    assert.deepEqual(await run(true), await run(false))
  }
}

const REUSED = [
  '<p id="x" :class="{ a, __proto__: null }" :title="a // note" />',
  '<p id="x" :title="a" @click="for (const i of rows) note(i)" />',
  '<p id="x" :title="({ get b() { return 1 } }).b" @click="const m = n; note(m)" />',
  '<p v-for="(row, i in [1]" id="x" :title="i" @click="note(row)" />',
  '<p v-for="({ f = (row) => row }) in [{}]" id="x" :title="f(a)" @click="(row) => note(row.type)" />',
  '<p v-for="({ f = (m) => m }) in [{}]" id="x" :title="f(a)" @click="const m = n; note(m)" />',
  '<p v-for="(_M, _M1) in [1]" id="x" :title="_M" @click="note(_M, _M1)" />',
  '<p v-for="(_Mv, _memo) in [1]" id="x" :title="_Mv" @click="note(_Mv, _memo)" />',
  '<p v-for="(_self, $slots) in [1]" id="x" :class="[_self]" v-bind="{ title: $slots }" />',
  '<p v-for="_vm in [1]" id="x" :title="a + _vm" />',
  '<p v-if="!a" /><p v-else-if="a) || (n" id="x" :title="a" />',
]

for (const markup of REUSED)
  test(`reuses ${markup}`, async () => {
    const template = `<div>{{ n }}${markup}</div>`
    await assertSamePage(template)
    const vm = mountApp(template, { data: { n: 0, a: 'a', rows: [] } })
    assert.deepEqual(await rebuiltBy(vm, { n: 1 }), [])
  })

for (const markup of ['<p :title="a, n" />', '<p :title="a}, other: { n" />'])
  test(`leaves a template in which ${markup} spills out of its place`, async () => {
    const template = `<div>${markup}</div>`
    await assertSamePage(template)
    assert.equal(inspect(template, { memo: true }).nodes[0].memo.reason.code, 'invalid-code')
  })

for (const attribute of ['is="foreignObject"', ':is="tag"', 'v-bind="{ is: tag }"'])
  test(`<component ${attribute}> in a component inside <svg> has HTML children`, async () => {
    const inner = `<g><component ${attribute}><p :title="tag"><b>{{ tag }}</b></p></component></g>`
    const components = (options) => ({
      XInner: { props: ['tag'], ...functionsOf(compile(inner, options)) },
    })
    const template = '<svg><x-inner :tag="tag" /></svg>'
    await assertSamePage(template, {}, components)
    assert.match((await observe(template, { memo: true }, components))[0], /xhtml <p.*xhtml <b/)
  })

const HOOKS = {
  'adds a sibling': { transformCode: (el, code) => (el.tag === 'u' ? `${code},_v(n)` : code) },
  'changes nothing': { transformCode: (_, code) => code, genData: () => '' },
  'writes to a variable': {
    genData: (el) => (el.tag === 'u' ? 'on:{click:function(){row+=10}},' : ''),
  },
  'wraps the data': {
    transformNode(el) {
      if (el.tag === 'u') el.wrapData = (code) => `_b(${code},'u',{title:n})`
    },
  },
}

for (const [name, module] of Object.entries(HOOKS))
  test(`a hook that ${name}`, () =>
    assertSamePage(
      '<div><p v-for="row in [1]"><u :lang="a"><i :lang="a" /></u><b @click="note(row)" /></p></div>',
      { modules: [module] },
    ))

test('no-memo leaves out its own branch, and no other', async () => {
  const template = '<div>{{ n }}<p v-if="!a" no-memo /><p v-else id="x" :title="a" /></div>'
  assert.deepEqual(await rebuiltBy(mountApp(template, { data: { n: 0, a: 'a' } }), { n: 1 }), [])
})
