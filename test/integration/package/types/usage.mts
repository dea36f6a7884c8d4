// Must pass strict TypeScript, as an ES module.
import * as compiler from 'vue-template-wasm'
import * as sfc from 'vue-template-wasm/compiler-sfc'
import vue, { type Options, parseVueRequest, type VueQuery } from 'vue-template-wasm/vite'
import Plugin from 'vue-template-wasm/webpack'
import * as theirs from 'vue/compiler-sfc'

const file = { source: '<p></p>', filename: 'a.vue' }
theirs.compileTemplate({ ...file, compiler })
sfc.compileTemplate({ ...file, compiler, vueVersion: '2.6.10' })

const options: Options = { compiler: sfc, template: { compiler }, vueVersion: '2.7.16' }
export const query: VueQuery = parseVueRequest('a.vue').query
export const plugins = [vue(options), new Plugin(), new Plugin({ vueVersion: '2.6.10' })]

// @ts-expect-error The overloads that fit the option let no wrong call through,
compiler.compile('', { whitespace: 'none' })
// @ts-expect-error and leave the results their types.
export const wrong: number = compiler.parseComponent('', JSON.parse('{}')).source
export const results: ReturnType<typeof compiler.compile>['render'] = ''
