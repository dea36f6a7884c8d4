const plugin = new (require('vue-template-wasm/webpack'))({ memo: Boolean(process.env.MEMO) })

module.exports = {
  configureWebpack: { plugins: [plugin], resolve: { alias: { '@': __dirname } } },
}
