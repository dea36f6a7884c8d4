const { MEMO, VUE_VERSION, WITHOUT_US } = process.env
const plugins = WITHOUT_US
  ? []
  : [new (require('vue-template-wasm/webpack'))({ vueVersion: VUE_VERSION, memo: Boolean(MEMO) })]

module.exports = {
  configureWebpack: { plugins, resolve: { alias: { '@': __dirname } } },
}
