// The full package in Chromium: loading it, and running its code on Vue's runtime.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { loadCorpus } from '../../support/corpus.mjs'
import { anyTemplate, sample } from '../../support/generator.mjs'
import { projectPath } from '../../support/paths.mjs'
import { renderOnServer } from '../../support/runtime.mjs'
import { usePages } from './pages.mjs'

const WASM = projectPath('dist/compiler.wasm')
const RENDER = "with(this){return _c('p')}"

const openPage = usePages({
  '/elsewhere.wasm': { file: WASM },
  '/untyped': { file: WASM, headers: { 'content-type': 'application/octet-stream' } },
  '/fallback.html': '<!doctype html>',
  '/worker.mjs': `
    import * as compiler from '/dist/browser.mjs'
    onmessage = async ({ data }) => {
      await compiler.init()
      postMessage(JSON.stringify(data.map(([name, ...args]) => compiler[name](...args)), (key, value) => key === 'parent' ? undefined : value))
    }`,
})

test('a template mounts, answers a click, and keeps the vnode of its static tree', async (t) => {
  const page = await openPage(t)
  await page.evaluate(async () => {
    const { init, compileToFunctions } = await import('/dist/browser.mjs')
    await init()
    const template = '<div><h1><b>3<5吗</b></h1><button @click="count++">{{ count }}</button></div>'
    window.vm = new window.Vue({ ...compileToFunctions(template), data: { count: 0 } }).$mount()
    document.body.append(window.vm.$el)
    window.before = [...window.vm._vnode.children]
  })
  await page.click('button')
  assert.equal(await page.innerHTML('div'), '<h1><b>3&lt;5吗</b></h1><button>1</button>')
  const reused = await page.evaluate(() =>
    window.vm._vnode.children.map((vnode, i) => vnode === window.before[i]),
  )
  assert.deepEqual(reused, [true, false])
})

const SOURCES = {
  'a path': () => '/elsewhere.wasm',
  'a URL': () => new URL('/elsewhere.wasm', location.href),
  'a file served without its type': () => '/untyped',
  'an ArrayBuffer': async () => (await fetch('/elsewhere.wasm')).arrayBuffer(),
  bytes: async () => new Uint8Array(await (await fetch('/elsewhere.wasm')).arrayBuffer()),
  'a compiled module': () => WebAssembly.compileStreaming(fetch('/elsewhere.wasm')),
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`init takes ${name}`, async (t) => {
    const page = await openPage(t)
    await page.route('**/dist/compiler.wasm', (route) => route.abort())
    const render = await page.evaluate(
      async (source) => {
        const { init, compile } = await import('/dist/browser.mjs')
        await init(source)
        return compile('<p></p>').render
      },
      await page.evaluateHandle(source),
    )
    assert.equal(render, RENDER)
  })
}

test('init downloads once, however often it is called', async (t) => {
  const page = await openPage(t)
  const downloads = []
  page.on('request', (request) => request.url().endsWith('.wasm') && downloads.push(request))
  await page.evaluate(async () => {
    const { init } = await import('/dist/browser.mjs')
    await Promise.all([init(), init()])
    await init()
  })
  assert.equal(downloads.length, 1)
})

test('a call before init says to await it', async (t) => {
  const page = await openPage(t)
  for (const name of [
    'compile',
    'compileToFunctions',
    'ssrCompile',
    'parseComponent',
    'parse',
    'inspect',
  ]) {
    const call = page.evaluate(
      async (name) => (await import('/dist/browser.mjs'))[name]('<p></p>'),
      name,
    )
    await assert.rejects(call, /await init\(\)/)
  }
})

for (const path of ['/missing.wasm', '/fallback.html', '/offline.wasm']) {
  test(`a failed download of ${path} names the URL, and init can be tried again`, async (t) => {
    const page = await openPage(t)
    await page.route('**/offline.wasm', (route) => route.abort())
    const [message, render] = await page.evaluate(async (path) => {
      const { init, compile } = await import('/dist/browser.mjs')
      const message = await init(path).catch((error) => error.message)
      await init()
      return [message, compile('<p></p>').render]
    }, path)
    assert.ok(message.includes(path), message)
    assert.equal(render, RENDER)
  })
}

test('a worker gets the results that Node gets', async (t) => {
  const calls = [
    ['compile', '<div><p :a="(">é😀&copy;</p></div>', { outputSourceRange: true }],
    ['compile', '<p>{{ a }}</p>', { stripWith: true, sourceMap: true }],
    ['ssrCompile', '<div><p :id="a">b</p></div>'],
    ['parseComponent', '<template>\n  <p/>\n</template><style scoped>a{}</style>'],
    ['generateCodeFrame', 'a\nb', 2, 3],
    ['inspect', '<div><p>a</p></div>'],
  ]
  const page = await openPage(t)
  const answer = await page.evaluate((calls) => {
    const worker = new Worker('/worker.mjs', { type: 'module' })
    worker.postMessage(calls)
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data)
      worker.onerror = reject
    })
  }, calls)
  const results = calls.map(([name, ...args]) => compiler[name](...args))
  assert.equal(
    answer,
    JSON.stringify(results, (key, value) => (key === 'parent' ? undefined : value)),
  )
})

// Strings cross into WebAssembly by other means than in Node, and must survive as well.
test('real and generated templates give the code that Node gives', async (t) => {
  const templates = [
    ...loadCorpus().map(({ template }) => template),
    ...sample(anyTemplate, 2000),
    `<p :a="'\x7f\x80\u07ff\u0800\uffff😀\u{10ffff}'">${'\x7fé中 '.repeat(200)}</p>`,
    `<p>${'café '.repeat(200)}</p>`,
    `<p :a="'\udc00'">\ufeff\ud800</p>`,
    `<p :a="'\ud800'">${'é😀'.repeat(100_000)}</p>`,
  ]
  const compileAll = ({ compile }, json) =>
    JSON.parse(json).map((template) => {
      const { render, staticRenderFns, errors } = compile(template)
      return JSON.stringify([render, staticRenderFns, errors])
    })
  const page = await openPage(t)
  const loaded = await page.evaluateHandle(async () => {
    const compiler = await import('/dist/browser.mjs')
    await compiler.init()
    return compiler
  })
  const json = JSON.stringify(templates)
  assert.deepEqual(await loaded.evaluate(compileAll, json), compileAll(compiler, json))
})

test("the server's HTML hydrates without a mismatch", async (t) => {
  const template = `
    <main>
      <h1 class="a" :class="{ on }" style="top: 0;\n left: 0" title='say "hi"'>{{ text }} &amp; more</h1>
      <ul><li v-for="n in 3" :key="n" v-show="n > 1">{{ n }}</li></ul>
      <p v-if="!on">off</p><p v-else><b>static</b></p>
      <input v-model="text"><button @click="on = !on">switch</button>
    </main>`
  const data = { on: true, text: '<é>' }
  const html = await renderOnServer(compiler.ssrCompile(template), { data })
  const page = await openPage(t)
  const keptElements = await page.evaluate(
    async ({ template, data, html }) => {
      const { init, compileToFunctions } = await import('/dist/browser.mjs')
      await init()
      document.body.innerHTML = html
      const before = [...document.querySelectorAll('main, main *')]
      new window.Vue({ ...compileToFunctions(template), data }).$mount('main')
      return before.every((element) => element.isConnected)
    },
    { template, data, html },
  )
  assert.ok(keptElements)
  assert.equal(await page.getAttribute('h1', 'title'), 'say "hi"')
  await page.click('button')
  assert.equal(await page.textContent('p'), 'off')
})
