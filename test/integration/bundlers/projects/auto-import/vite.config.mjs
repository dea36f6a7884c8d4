import { VuetifyResolver } from 'unplugin-vue-components/resolvers'
import components from 'unplugin-vue-components/vite'
import vue from 'vue-template-wasm/vite'

const directives = { type: 'directive', resolve: (name) => ({ name, from: 'vuetify/lib' }) }

// The page needs no styles.
const withoutStyles = {
  name: 'without-styles',
  enforce: 'pre',
  resolveId: (id) => (/\.s[ac]ss$/.test(id) ? '\0nothing' : undefined),
  load: (id) => (id === '\0nothing' ? '' : undefined),
}

export default {
  plugins: [
    withoutStyles,
    vue({ memo: true }),
    components({ directives: true, dts: false, resolvers: [VuetifyResolver(), directives] }),
  ],
}
