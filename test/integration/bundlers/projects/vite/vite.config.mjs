import { resolve } from 'node:path'
import vue from 'vue-template-wasm/vite'

export default {
  plugins: [vue()],
  resolve: { alias: { '@': resolve('.') } },
  build: { assetsInlineLimit: 0 },
}
