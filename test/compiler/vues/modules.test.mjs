// The code of `compileTemplate`, run on each Vue whose render helpers differ.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { JSDOM } from 'jsdom'
import sfc from '../../../dist/compiler-sfc.js'
import { HELPER_CHANGES, vueDist } from '../../support/old-vues.mjs'

for (const vueVersion of [...HELPER_CHANGES, '2.7.3', '2.7.4'])
  describe(`Vue ${vueVersion}`, () => {
    const { window } = new JSDOM('', { runScripts: 'outside-only' })
    window.eval(readFileSync(join(vueDist(vueVersion), 'vue.runtime.min.js'), 'utf8'))
    const { Vue } = window

    function component(source, options = {}) {
      const isFunctional = options.functional
      const { code, errors } = sfc.compileTemplate({ source, vueVersion, isFunctional })
      assert.deepEqual(errors, [])
      const functions = window.Function(`'use strict';${code};return { render, staticRenderFns }`)
      return { ...options, ...functions(), _compiled: true }
    }

    const mount = (source, XChild, data = {}) =>
      new Vue(component(source, { components: { XChild }, data: () => data })).$mount()

    test('a slot shows its fallback', () => {
      const vm = mount('<x-child />', component('<p><slot>fallback</slot></p>'))
      assert.equal(vm.$el.outerHTML, '<p>fallback</p>')
    })

    test('scoped slots are made in a loop', () => {
      const vm = mount(
        `<x-child><i v-for="name in ['a', 'b']" :slot="name" slot-scope="{ n }">{{ name + n }}</i></x-child>`,
        component('<p><slot name="b" :n="1" /><slot name="a" :n="2" /></p>'),
      )
      assert.equal(vm.$el.outerHTML, '<p><i>b1</i><i>a2</i></p>')
    })

    test('a functional component has static trees', () => {
      const child = component('<p>{{ 1 }}<b><i>a</i></b></p>', { functional: true })
      assert.equal(mount('<x-child />', child).$el.outerHTML, '<p>1<b><i>a</i></b></p>')
    })

    test('v-model and .sync write from a functional component', async () => {
      const XSync = {
        render: (h) => h('i'),
        created() {
          this.$emit('update:value', 'synced')
        },
      }
      const child = component(
        '<p><input v-model.trim="props.draft.text"><x-sync :value.sync="props.draft.added" /></p>',
        { functional: true },
      )
      Vue.component('XSync', XSync)
      const problems = []
      Vue.config.errorHandler = (error) => problems.push(error)
      window.addEventListener('error', ({ error }) => problems.push(error))
      const vm = mount('<x-child :draft="draft" />', child, { draft: { text: 'a' } })
      const input = vm.$el.firstChild
      input.value = ' b '
      for (const type of ['input', 'blur']) input.dispatchEvent(new window.Event(type))
      await Vue.nextTick()
      assert.deepEqual(
        [{ ...vm.draft }, input.value, problems],
        [{ text: 'b', added: 'synced' }, 'b', []],
      )
    })
  })
