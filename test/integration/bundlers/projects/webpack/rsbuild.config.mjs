import { pluginVue2 } from '@rsbuild/plugin-vue2'
import VueTemplateWasmPlugin from 'vue-template-wasm/webpack'

export default {
  plugins: [pluginVue2()],
  source: { entry: { index: './main.js' } },
  resolve: { alias: { '@': '.' } },
  html: { mountId: 'app' },
  output: { dataUriLimit: 0, sourceMap: { js: 'source-map' } },
  tools: {
    rspack: {
      plugins: [new VueTemplateWasmPlugin()],
      module: { rules: [{ test: /\.pug$/, loader: 'pug-plain-loader' }] },
    },
  },
}
