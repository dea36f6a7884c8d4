module.exports = {
  target: 'static',
  telemetry: false,
  build: {
    plugins: [new (require('vue-template-wasm/webpack'))({ memo: true })],
    loaders: { imgUrl: { limit: 0 } },
  },
}
