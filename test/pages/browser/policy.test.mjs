// Content Security Policy, sent as a real header.
/* global Vue, VueTemplateWasm, failureOf, logged */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { builds, NONCE, visit } from './visit.mjs'

const { full, prod, streamed, sync } = builds('2.7')
const NO_EVAL = `script-src 'nonce-${NONCE}' 'wasm-unsafe-eval'`

const installFailure = (policy, nonce) =>
  visit(
    { scripts: streamed, policy },
    (nonce) => failureOf(VueTemplateWasm.install(Vue, { nonce })),
    nonce,
  )

const render = () => new Vue({ template: '<p>{{ 6 * 7 }}</p>' }).$mount().$el.textContent

test("the policy stops Vue's full build", async () => {
  assert.equal(await visit({ scripts: full, policy: NO_EVAL }, render), '')
})

for (const scripts of [streamed, prod])
  test(`with a nonce, ${scripts[1]} violates nothing, and no script element stays`, async () => {
    const outcome = await visit(
      { scripts, policy: `default-src 'none'; connect-src 'self'; ${NO_EVAL}` },
      async (nonce) => {
        addEventListener('securitypolicyviolation', (event) => logged.push(event.blockedURI))
        const before = document.scripts.length
        await VueTemplateWasm.install(Vue, { nonce })
        await VueTemplateWasm.install(Vue)
        const templates = [
          '<p title="</script><!--">\u2028{{ "&lt;/script>" }}</p>',
          '<p>{{ a + }}</p>',
        ]
        const [good, broken] = templates.map((template) => new Vue({ template }).$mount().$el)
        await new Promise((resolve) => setTimeout(resolve, 50))
        return [
          good.title,
          good.textContent,
          broken.nodeName,
          document.scripts.length - before,
          logged.map((message) => message.split('\n').pop()),
        ]
      },
      NONCE,
    )
    const explained = ['<p>{{ a + }}</p>']
    assert.deepEqual(outcome, ['</script><!--', '\u2028</script>', '#comment', 0, explained])
  })

test('runtime.sync.js uses the nonce of its own tag, if the policy lists it', async () => {
  assert.equal(await visit({ scripts: sync, policy: NO_EVAL }, render), '42')
  const policy = "script-src 'self' 'unsafe-eval'"
  assert.equal(await visit({ scripts: sync, policy }, render), '42')
})

for (const build of ['sync', 'csp'])
  for (const mode of ['production', 'development'])
    test(`no number of findings stops valid code, or hides broken code: ${build}, ${mode}`, async () => {
      const scripts = builds('2.7', mode)[build]
      const outcomes = await visit({ scripts, policy: NO_EVAL }, () =>
        ['<i v-if="1"/><i v-else/><i v-else/>', '<i v-else/>'].flatMap((finding) =>
          ['6 * 7', '6 *'].map((code) => {
            const template = `<p>${finding.repeat(1001)}{{ ${code} }}</p>`
            const { textContent } = new Vue({ template }).$mount().$el
            return [textContent, /is not (a|valid) JavaScript/.test(logged.splice(0))]
          }),
        ),
      )
      const expected = [
        ['42', false],
        ['', true],
      ]
      assert.deepEqual(outcomes, [...expected, ...expected])
    })

test('each refusal names the missing source', async () => {
  assert.match(await installFailure(`script-src 'nonce-${NONCE}'`, NONCE), /Add 'wasm-unsafe-eval'/)
  assert.match(await installFailure(NO_EVAL), /Add 'unsafe-eval' to script-src.*nonce/)
  assert.match(await installFailure(NO_EVAL, 'stale'), /Add 'nonce-stale' to script-src/)
  assert.match(await installFailure(`connect-src 'none'`), /runtime\.wasm.*connect-src/)
})

test('a refusal points to the csp build, and asks for nothing that is there', async () => {
  const OTHER_BUILD = /runtime\.csp\.js or vue-template-wasm\/runtime\/csp/
  assert.match(await installFailure(NO_EVAL), OTHER_BUILD)
  const policy = `${NO_EVAL} 'unsafe-eval'; require-trusted-types-for 'script'`
  for (const failure of [
    await installFailure(policy),
    await installFailure(policy, NONCE),
    await visit({ scripts: sync, policy }, () => logged.join()),
  ]) {
    assert.match(failure, /requires Trusted Types/)
    assert.match(failure, OTHER_BUILD)
    assert.doesNotMatch(failure, /unsafe-eval|nonce/)
  }
})

test('runtime.sync.js names the missing source too', async () => {
  const messages = async (policy) =>
    (await visit({ scripts: sync, policy, nonce: '' }, () => logged)).join()
  assert.match(await messages("script-src 'self'"), /Add 'wasm-unsafe-eval'/)
  assert.match(await messages("script-src 'self' 'wasm-unsafe-eval'"), /Add 'unsafe-eval'/)
})

test('so does runtime.prod.js', async () => {
  const failure = await visit({ scripts: prod, policy: NO_EVAL }, () =>
    failureOf(VueTemplateWasm.install(Vue)),
  )
  assert.match(failure, /Add 'unsafe-eval'.*runtime\.csp\.js/)
})

test("with a nonce, broken code is a warning, and the page's error listeners hear nothing", async () => {
  const scripts = builds('2.7', 'development').sync
  const messages = await visit({ scripts, policy: NO_EVAL }, () => {
    Vue.compile('<p>{{ /(/ }}</p>')
    return logged
  })
  assert.equal(messages.length, 1)
  assert.match(messages[0], /^\[Vue warn\]: Error compiling.*regular expression is malformed/)
})

test('with a nonce, code that is too deep for the engine is a warning too', async () => {
  const scripts = builds('2.7', 'development').sync
  const messages = await visit({ scripts, policy: NO_EVAL }, () => {
    const level = '<x-a v-for="a in b" :key="a" v-if="c" #default="d">'
    Vue.compile(`<p>${level.repeat(500)}${'</x-a>'.repeat(500)}</p>`)
    return logged
  })
  assert.match(messages.at(-1), /^\[Vue warn\]: Error compiling template: (Range|Internal)Error/)
})
