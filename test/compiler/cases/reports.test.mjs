// Inputs from public reports on Vue's compiler, and others of their kinds.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import sfc from '../../../dist/compiler-sfc.js'
import compiler from '../../../dist/index.js'
import { codeOf, codesOf } from '../../support/results.mjs'

/** Runs a module's code. `_c` gives an element's attributes, and `require` marks what it is given. */
function attrsOf(source, options, instance = {}) {
  const { code, errors } = sfc.compileTemplate({ source, ...options })
  assert.deepEqual(errors, [])
  const render = new Function('require', `'use strict';${code};return render`)((id) => `<${id}>`)
  const _self = { _c: (tag, data) => data.attrs, _setupProxy: instance }
  return render.call({ _self, ...(options?.bindings ? {} : instance) })
}

describe('asset URLs are split as HTML splits them', () => {
  const transformAssetUrlsOptions = { includeAbsolute: true }
  const options = { transformAssetUrls: true, transformAssetUrlsOptions }
  for (const [srcset, expected = srcset] of [
    ['https://cdn.test/w_80,q_5/a.png 2x'],
    ['//cdn.test/a.png,w_80 1x, https://cdn.test/w_0.5,q_5/b.png 2x'],
    ['data:image/png;base64,AAAA 1x,./b.png 2x', 'data:image/png;base64,AAAA 1x, <./b.png> 2x'],
    ['./a,b.png 1x, ./c.png, ./d.png 3x', '<./a,b.png> 1x, <./c.png>, <./d.png> 3x'],
    ['./a.png,./b.png 2x', '<./a.png>, <./b.png> 2x'],
    ['./a.png 1x,', '<./a.png> 1x, '],
  ])
    test(srcset, () => assert.equal(attrsOf(`<img srcset="${srcset}">`, options).srcset, expected))

  test('what names no file is left as it is', () => {
    for (const url of ['', 'about:blank', 'blob:1234', 'cid:logo', 'HTTPS://cdn.test/a.png'])
      assert.deepEqual(attrsOf(`<img src="${url}" srcset="${url}">`, options), {
        src: url,
        srcset: url,
      })
  })
})

describe("JavaScript's globals, in a module", () => {
  const valueOf = (code, instance, options) => attrsOf(`<p :a="${code}" />`, options, instance).a

  test('are found', () => {
    assert.equal(valueOf('BigInt(n)', { n: 5 }), 5n)
    assert.equal(valueOf('Symbol.for(n)', { n: 'a' }), Symbol.for('a'))
    assert.equal(valueOf('new Uint8Array(2).length + Reflect.has(globalThis, `Error`)'), 3)
    assert.deepEqual(valueOf('{ Promise }'), { Promise })
    assert.equal(valueOf('typeof Temporal'), typeof globalThis.Temporal)
    assert.equal(valueOf('(() => { let a = 1\nReflect.ownKeys([]); return a })()'), 1)
  })

  test("give way to the component's own names", () => {
    assert.equal(valueOf('Symbol', { Symbol: 'ACME' }), 'ACME')
    assert.equal(valueOf('Error', { Error: undefined }), undefined)
    assert.equal(valueOf('(Error = 1, this.Error)'), 1)
    assert.equal(valueOf('((Symbol) => Symbol)(1)'), 1)
    assert.equal(valueOf('BigInt', { BigInt: 1 }, { bindings: { BigInt: 'setup-const' } }), 1)
  })
})

describe("Pug's spelling of a bare attribute", () => {
  for (const [template, name] of [
    ['<x-a><template %>b</template></x-a>', '#top'],
    ['<x-a><template %>b</template></x-a>', 'v-slot:top'],
    ['<x-a %>b</x-a>', 'v-slot'],
    ['<form %></form>', '@submit.prevent'],
    ['<input % v-model="a" :type="b">', 'v-on:click.stop'],
    ['<p %></p>', 'v-tip:top'],
    ['<p><b v-if="a" /><b % /></p>', 'v-else'],
  ])
    test(`${name} is bare`, () => {
      const result = compiler.compile(template.replace('%', `${name}="${name}"`))
      assert.deepEqual([result.errors, result.tips], [[], []])
      assert.deepEqual(codeOf(result), codeOf(compiler.compile(template.replace('%', name))))
    })

  test('stays where it parses, or is text', () => {
    assert.match(compiler.compile('<p v-a="v-a" />').render, /value:\(v-a\)/)
    assert.match(compiler.compile('<p v-pre #a="#a" />').render, /"#a":"#a"/)
    assert.match(compiler.compile('<p v-pre><b #a="#a" /></p>').staticRenderFns[0], /"#a":"#a"/)
  })
})

describe('a block that is not HTML is raw text', () => {
  for (const [start, content] of [
    ['template lang="pug"', "x-tip(text='<x-icon>')"],
    ['template lang="pug"', "p(title='<template>') a<b"],
    ['template lang="md"', '<template #a>b</template> <br>'],
    ['docs', 'Put it in a <script>, after <!-- or </p>.'],
    ['docs', 'Write <docs>this</DOCS > or <docs />, not </docs-x>.'],
    ['i18n', '{ "a": "<b title=\\"" }'],
  ])
    test(`<${start}>${content}`, () => {
      const source = `<${start}>${content}</${start.split(' ')[0]}>\n<script>a</script>`
      const { template, customBlocks, script, errors } = compiler.parseComponent(source)
      assert.deepEqual(
        [(template ?? customBlocks[0]).content, script.content, errors],
        [content, 'a', []],
      )
    })

  test('HTML is still checked, and so is the end tag', () => {
    for (const source of ['<template lang="html"><b></template>', '<docs>a']) {
      const { errors } = compiler.parseComponent(source, { outputSourceRange: true })
      assert.deepEqual(codesOf(errors), ['missing-end-tag'])
    }
  })
})
