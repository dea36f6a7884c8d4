const { VueLoaderPlugin } = require('vue-loader')
const VueTemplateWasmPlugin = require('vue-template-wasm/webpack')
const { VuetifyLoaderPlugin } = require('vuetify-loader')

const config = {
  mode: 'development',
  entry: './main.js',
  output: { clean: true },
  module: {
    rules: [
      { test: /\.vue$/, loader: 'vue-loader' },
      // The page needs no styles.
      { test: /\.s[ac]ss$/, type: 'asset/source' },
    ],
  },
  plugins: [
    new VueLoaderPlugin(),
    new VuetifyLoaderPlugin(),
    new VueTemplateWasmPlugin({ memo: true }),
  ],
}

require('webpack')(config, (error, stats) => {
  console.log(error ?? stats.toString('errors-warnings'))
  process.exitCode = error || stats.hasErrors() ? 1 : 0
})
