// runtime.csp.js under the strictest policies that it supports.
/* global Vue, failureOf, logged */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { builds, routes, VERSIONS, visit } from './visit.mjs'

const SELF = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'"
const TRUSTED_TYPES = `${SELF}; require-trusted-types-for 'script'`
const { csp } = builds('2.7')

routes['/watch.js'] = `addEventListener('securitypolicyviolation', (event) =>
  logged.push(event.violatedDirective))`

const under = (policy, run, { html, scripts = csp } = {}) =>
  visit({ html, scripts: ['/watch.js', ...scripts], policy, nonce: '' }, run)

for (const version of VERSIONS)
  for (const mode of ['production', 'development'])
    test(`an in-DOM template violates nothing, on Vue ${version} in ${mode}`, async () => {
      const outcome = await under(
        `${TRUSTED_TYPES}; trusted-types 'none'`,
        async () => {
          const { $el } = new Vue({ el: '#app', data: { n: 41 } })
          await new Promise((resolve) => setTimeout(resolve, 50))
          return [$el.textContent, logged]
        },
        {
          html: '<p id="app">{{ n + 1 }} {{ n > 0 && n < 50 }}&nbsp;&copy;&x</p>',
          scripts: builds(version, mode).csp,
        },
      )
      assert.deepEqual(outcome, ['42 true\xa0©&x', []])
    })

test('other references take a policy, and a refusal names it', async () => {
  const render = () =>
    failureOf(
      (async () => {
        throw new Error(new Vue({ template: '<p>&copy;&#65;&no</p>' }).$mount().$el.textContent)
      })(),
    )
  for (const policy of [
    SELF,
    TRUSTED_TYPES,
    `${TRUSTED_TYPES}; trusted-types vue-template-wasm`,
    `${SELF}; trusted-types other`,
  ])
    assert.equal(await under(policy, render), '©A&no')
  assert.match(
    await under(`${TRUSTED_TYPES}; trusted-types other`, render),
    /&copy;, add vue-template-wasm to trusted-types/,
  )
})

test('two copies share the one policy that a page allows', async () => {
  const texts = await under(`${TRUSTED_TYPES}; trusted-types vue-template-wasm`, async () => {
    const textWith = (Own) => new Own({ template: '<p>&copy;</p>' }).$mount().$el.textContent
    const first = textWith(Vue)
    const Second = Object.assign(Vue.extend(), {
      version: Vue.version,
      util: Vue.util,
      config: Vue.config,
    })
    await (await import('/dist/runtime.csp.mjs')).install(Second)
    const reader = window[Symbol.for('vue-template-wasm.readReference')]
    return [first, textWith(Second), reader('<b>markup</b>'), logged]
  })
  assert.deepEqual(texts, ['©', '©', '', []])
})

test('the module installs as the others do, and fetches nothing', async () => {
  const text = await under(
    TRUSTED_TYPES,
    async () => {
      await (await import('/dist/runtime.csp.mjs')).install(Vue)
      return new Vue({ template: '<p>{{ 6 * 7 }}</p>' }).$mount().$el.textContent
    },
    { scripts: [csp[0]] },
  )
  assert.equal(text, '42')
})

test("the module takes its own wasm from elsewhere, and refuses another build's", async () => {
  const install = (wasm) =>
    visit(
      { scripts: [csp[0]] },
      async (wasm) => failureOf((await import('/dist/runtime.csp.mjs')).install(Vue, { wasm })),
      wasm,
    )
  assert.equal(await install('/dist/runtime.csp.wasm'), 'no failure')
  assert.match(await install('/dist/runtime.prod.wasm'), /needs runtime\.csp\.wasm/)
})

test('a policy without wasm is told what to add', async () => {
  assert.match(await under("script-src 'self'", () => logged.join()), /Add 'wasm-unsafe-eval'/)
})

test('a template can pass TrustedHTML on to the DOM', async () => {
  const html = await under(TRUSTED_TYPES, () => {
    const policy = window.trustedTypes?.createPolicy('page', { createHTML: (html) => html })
    const computed = { html: () => policy?.createHTML('<b>a</b>') ?? '<b>a</b>' }
    return new Vue({ template: '<p :inner-html.prop="html"/>', computed }).$mount().$el.innerHTML
  })
  assert.equal(html, '<b>a</b>')
})
