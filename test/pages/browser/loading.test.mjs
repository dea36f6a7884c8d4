// How the wasm reaches a page or a worker, and what is said when it cannot.
/* global Vue, VueTemplateWasm, failureOf, logged */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { projectPath } from '../../support/paths.mjs'
import { builds, routes, server, visit } from './visit.mjs'

const { streamed, sync } = builds('2.7')
const [VUE] = sync
const RENDER = `with(this){return _c('p',[_v(_s(a)+" ©é")])}`

function wasmRequests() {
  return server.requests.splice(0).filter((path) => path.endsWith('.wasm'))
}

test('installing again changes nothing, and the wasm is streamed once', async () => {
  wasmRequests()
  const outcome = await visit({ scripts: streamed }, async () => {
    const { compileStreaming } = WebAssembly
    WebAssembly.compileStreaming = (response) =>
      logged.push('streamed') && compileStreaming(response)
    await Promise.all([VueTemplateWasm.install(Vue), VueTemplateWasm.install(Vue)])
    const {
      compile,
      prototype: { $mount },
    } = Vue
    await VueTemplateWasm.install(Vue)
    return [compile === Vue.compile, $mount === Vue.prototype.$mount, logged]
  })
  assert.deepEqual(outcome, [true, true, ['streamed']])
  assert.deepEqual(wasmRequests(), ['/dist/runtime.wasm'])
})

test('the wasm is found beside the script, whatever type the server gives it', async () => {
  routes['/cdn/v1/runtime.global.js'] = { file: projectPath('dist/runtime.global.js') }
  const headers = { 'content-type': 'text/plain' }
  routes['/cdn/v1/runtime.wasm'] = { file: projectPath('dist/runtime.wasm'), headers }
  const text = await visit({ scripts: [VUE, '/cdn/v1/runtime.global.js?v=1'] }, async () => {
    await VueTemplateWasm.install(Vue)
    return new Vue({ template: '<p>{{ 1 + 1 }}</p>' }).$mount().$el.textContent
  })
  assert.equal(text, '2')
})

test('runtime.sync.js serves the very next script, and fetches nothing', async () => {
  wasmRequests()
  const page = {
    html: '<p>{{ 1 + 1 }}</p>',
    scripts: sync,
    after: '<script>new Vue({ el: "p" })</script>',
  }
  assert.equal(await visit(page, () => document.querySelector('p').textContent), '2')
  assert.deepEqual(wasmRequests(), [])
})

test('the module serves two copies of Vue', async () => {
  const page = {
    scripts: [VUE],
    after: '<script>var Vue27 = Vue</script><script src="/2.6/vue.runtime.min.js"></script>',
  }
  const texts = await visit(page, async () => {
    const { install } = await import('/dist/runtime.dev.mjs')
    const both = [window.Vue27, Vue]
    await Promise.all(both.map((each) => install(each)))
    const template = '<p>{{ constructor.version.slice(0, 3) }}</p>'
    return both.map((Each) => new Each({ template }).$mount().$el.textContent)
  })
  assert.deepEqual(texts, ['2.7', '2.6'])
})

test('a failed download says where it looked, and can be tried again', async () => {
  routes['/fallback.wasm'] = { body: '<!doctype html>', headers: { 'content-type': 'text/html' } }
  const [missing, html, again] = await visit({ scripts: streamed }, async () => {
    const failures = []
    for (const wasm of ['/missing.wasm', '/fallback.wasm', undefined])
      failures.push(await failureOf(VueTemplateWasm.install(Vue, { wasm })))
    return failures
  })
  assert.match(missing, /could not load \/missing\.wasm.*404.*Serve the \.wasm file there/)
  assert.match(html, /could not load \/fallback\.wasm.*Serve the \.wasm file there/)
  assert.equal(again, 'no failure')
})

test('anything but Vue 2 is refused', async () => {
  const failures = await visit({ scripts: ['/dist/runtime.sync.js', ...streamed] }, async () => [
    ...logged,
    await failureOf(VueTemplateWasm.install()),
    await failureOf(VueTemplateWasm.install({ version: '3.5.0' })),
  ])
  assert.equal(failures.length, 3)
  for (const failure of failures) assert.match(failure, /needs the Vue constructor of Vue 2/)
})

test('a browser without SIMD or WebAssembly is told which browsers have them', async () => {
  for (const ageing of ['WebAssembly.validate = () => false', 'delete window.WebAssembly']) {
    const page = { html: `<script>${ageing}</script>`, scripts: [...sync, ...streamed] }
    const failures = await visit(page, async () => [
      ...logged,
      await failureOf(VueTemplateWasm.install(Vue)),
      await failureOf((await import('/dist/browser.mjs')).init()),
    ])
    assert.equal(failures.length, 3)
    for (const failure of failures)
      assert.match(failure, /Chrome or Edge 91, Firefox 89, Safari 16\.4/)
  }
})

test('a browser that compiles only 4 KB synchronously is sent to the other file', async () => {
  const html = `<script>
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct(Module, [bytes]) {
        if (bytes.length > 4096) throw new RangeError('too large')
        return new Module(bytes)
      },
    })
  </script>`
  assert.match((await visit({ html, scripts: sync }, () => logged))[0], /115.*runtime\.global\.js/)
})

test('the full package works in a page after init, and says so before', async () => {
  const [early, render] = await visit({}, async () => {
    const { init, compile } = await import('/dist/browser.mjs')
    const early = await failureOf(Promise.resolve('<p/>').then(compile))
    await init()
    return [early, compile('<p>{{ a }} &copy;é</p>').render]
  })
  assert.match(early, /await init\(\)/)
  assert.equal(render, RENDER)
})

test('the full package works in a worker, which fetches the wasm or is handed it', async () => {
  routes['/worker.mjs'] = `import { compile, init } from '/dist/browser.mjs'
    onmessage = async ({ data }) => {
      await init(data)
      postMessage(compile('<p>{{ a }} &copy;é</p>').render)
    }`
  const renders = await visit({}, async () => {
    const ask = (source) =>
      new Promise((resolve, reject) => {
        const worker = new Worker('/worker.mjs', { type: 'module' })
        worker.onmessage = ({ data }) => resolve(data)
        worker.onerror = reject
        worker.postMessage(source)
      })
    const module = await WebAssembly.compileStreaming(fetch('/dist/compiler.wasm'))
    return [await ask(undefined), await ask(module)]
  })
  assert.deepEqual(renders, [RENDER, RENDER])
})
