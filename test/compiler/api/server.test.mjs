// The code of `ssrCompile` on the real vue-server-renderer.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { renderOnServer } from '../../support/runtime.mjs'

const TEMPLATE = `
  <div>
    <p class="a" :class="{ on }" :style="{ top: 0 }" :title="text" v-show="!on">{{ text }}</p>
    <ul><li v-for="n in 2" v-if="n > 1">{{ n }}</li></ul>
    <input v-model="text" disabled><i v-html="text"></i>
    <x-a>slot</x-a>
  </div>`

const component = {
  data: { on: true, text: '<b>"&' },
  components: {
    'x-a': {
      render(h) {
        return h('em', this.$slots.default)
      },
    },
  },
}

test('the HTML is as expected', async () => {
  const escaped = '&lt;b&gt;&quot;&amp;'
  assert.equal(
    await renderOnServer(compiler.ssrCompile(TEMPLATE, { whitespace: 'condense' }), component),
    '<div data-server-rendered="true">' +
      `<p title="${escaped}" class="a on" style="top:0;display:none;">${escaped}</p>` +
      '<ul><!----><li>2</li></ul>' +
      `<input disabled="disabled" value="${escaped}"><i><b>"&</i>` +
      '<em>slot</em></div>',
  )
})

test('scopeId marks each element that became a string', async () => {
  const compiled = compiler.ssrCompile('<div><p><b>a</b></p></div>', { scopeId: 'data-v-1' })
  assert.match(await renderOnServer(compiled), /<p data-v-1><b data-v-1>a<\/b><\/p>/)
})
