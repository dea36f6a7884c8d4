module.exports = {
  target: 'static',
  telemetry: false,
  build: {
    plugins: [new (require('vue-template-wasm/webpack'))({ memo: true })],
    html: { minify: false },
    loaders: { imgUrl: { limit: 0 } },
  },
}
