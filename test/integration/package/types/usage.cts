// Must pass strict TypeScript, as CommonJS.
import compiler = require('vue-template-wasm')
import sfc = require('vue-template-wasm/compiler-sfc')
import vue = require('vue-template-wasm/vite')

sfc.compileTemplate({ source: '<p></p>', filename: 'a.vue', compiler })

const options: vue.Options = { template: { compiler } }
export const plugins = [vue(options), vue.default(), vue.parseVueRequest('a.vue')]
