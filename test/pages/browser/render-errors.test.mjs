// With a development Vue, an error in a render names its expression and its line.
/* global Vue */
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { builds, NONCE, VERSIONS, visit } from './visit.mjs'

// Runs in the page. Returns what each template leads to.
function mountEach(templates) {
  Vue.component('x-list', {
    render(h) {
      return h('ul', this.$scopedSlots.default?.({ row: {} }))
    },
  })
  return templates.map((template) => {
    const outcome = { warnings: [], errors: [], calls: 0 }
    const thrown = new RangeError('mine')
    const fail = () => {
      outcome.calls++
      throw thrown
    }
    Vue.config.warnHandler = (message, vm) => outcome.warnings.push([message, vm?.$options.name])
    Vue.config.errorHandler = (error, vm, info) =>
      outcome.errors.push(`${info}: ${error === thrown ? error.message : error.name}`)
    const data = { cart: {}, list: [{}], ok: true }
    const options = { data, methods: { fail }, filters: { fail }, computed: { broken: fail } }
    new Vue({ name: 'Shop', template, ...options }).$mount()
    return outcome
  })
}

// Each is on line 3, after the same expression in a branch that is not taken.
const PLACES = [
  ['{{ cart.bill.sum }}', 'cart.bill.sum'],
  ['{{ ok }} &amp; {{ cart.bill.sum }}', 'cart.bill.sum'],
  ['{{ ok &amp;&amp; cart.bill.sum }}', 'ok && cart.bill.sum'],
  ['{{ cart.bill.sum | fail }}', 'cart.bill.sum | fail'],
  ['<b :title="cart.bill.sum"/>', 'cart.bill.sum'],
  ['<b :class="{ ok, a: [ok ? cart.bill.sum : 1] }"/>', 'cart.bill.sum'],
  ['<b :style="cart.bill.sum"/>', 'cart.bill.sum'],
  ['<b :key="cart.bill.sum"/>', 'cart.bill.sum'],
  ['<b :[cart.bill.sum]="1"/>', 'cart.bill.sum'],
  ['<b @[cart.bill.sum]="fail"/>', 'cart.bill.sum'],
  ['<b v-bind="cart.bill.sum"/>', 'cart.bill.sum'],
  ['<b v-if="!ok"/><b v-else-if="cart.bill.sum"/>', 'cart.bill.sum'],
  ['<b v-for="(a, i) in cart.bill.sum"/>', 'cart.bill.sum'],
  ['<b v-for="{ bill } in list">{{ bill.sum }}</b>', 'bill.sum'],
  ['<b v-show="cart.bill.sum"/>', 'cart.bill.sum'],
  ['<b v-html="cart.bill.sum"/>', 'cart.bill.sum'],
  ['<b v-once>{{ cart.bill.sum }}</b>', 'cart.bill.sum'],
  ['<input v-model="cart.bill.sum">', 'cart.bill.sum'],
  ['<component :is="cart.bill.sum"/>', 'cart.bill.sum'],
  ['<slot :a="cart.bill.sum"/>', 'cart.bill.sum'],
  ['<x-list #default="{ row }">{{ row.bill.sum }}</x-list>', 'row.bill.sum'],
  ['<x-list inline-template><b>{{ $parent.cart.bill.sum }}</b></x-list>', '$parent.cart.bill.sum'],
]

const onLine3 = (markup) => `<div>\n<i v-if="!ok">{{ cart.bill.sum }}</i>\n${markup}\n</div>`
const placeIn = (message) => /^The expression "(.*)" on line (\d+)/s.exec(message)?.slice(1)

for (const [version, build, policy, memo] of [
  ...VERSIONS.flatMap((version) => [
    [version, 'sync'],
    [version, 'csp'],
  ]),
  ['2.7', 'sync', `script-src 'nonce-${NONCE}' 'wasm-unsafe-eval'`],
  ['2.7', 'sync', undefined, true],
  ['2.7', 'csp', undefined, true],
])
  describe(`Vue ${version} with runtime.${build}.js${policy ? ' and a nonce' : ''}${memo ? ' and memo' : ''}`, () => {
    const mount = (templates, mode = 'development') =>
      visit(
        { scripts: builds(version, mode)[build], policy, memo, nonce: policy ? NONCE : '' },
        mountEach,
        templates,
      )

    test('every kind of expression is named, once', async () => {
      const outcomes = await mount(PLACES.map(([markup]) => onLine3(markup)))
      assert.deepEqual(
        outcomes.map(({ warnings, errors }) => [warnings.map(([text]) => placeIn(text)), errors]),
        PLACES.map(([, code]) => [[[code, '3']], ['render: TypeError']]),
      )
      const [[message, component]] = outcomes[0].warnings
      assert.ok(message.includes('3  |  {{ cart.bill.sum }}\n   |     ^^^^^^^^^^^^^\n'), message)
      assert.equal(component, 'Shop')
    })

    test("a variable may have the guard's name", async () => {
      const [{ warnings, errors }] = await mount([
        '<p><b v-for="_vtw in 2">{{ _vtw + ok }}</b></p>',
      ])
      assert.deepEqual([warnings, errors], [[], []])
    })

    test('lines are counted inside a text and an attribute, however they are saved', async () => {
      const outcomes = await mount([
        '\uFEFF\r\n<p>\r\n\t{{ ok }}\r\n\t{{\r\n cart.a.b }}</p>',
        '\n<p>&lt;\n{{ ok }}&lt;\n{{\n cart.a.b }}</p>',
        '\n<p\n:class="{\na: ok,\nb: cart.a.b }"/>',
        '\n<p\n:class="\n{ a: ok &amp;&amp; ok,\nb: cart.a.b }"/>',
      ])
      for (const { warnings } of outcomes)
        assert.deepEqual(placeIn(warnings[0][0]), ['cart.a.b', '5'])
    })

    test('the error reaches Vue as it was thrown, and nothing runs twice', async () => {
      const codes = ['fail()', 'ok | fail', 'broken']
      const outcomes = await mount(codes.map((code) => `<p>{{ ${code} }}</p>`))
      assert.deepEqual(
        outcomes.map(({ warnings, ...rest }) => [warnings.map(([text]) => placeIn(text)), rest]),
        codes.map((code) => [[[code, '1']], { errors: ['render: mine'], calls: 1 }]),
      )
    })

    test('production Vue gets the error alone', async () => {
      assert.deepEqual(await mount(['<p>{{ fail() }}</p>'], 'production'), [
        { warnings: [], errors: ['render: mine'], calls: 1 },
      ])
    })
  })
