// Builds the components that library.js imports. Whatever else they import stays an import.
import theirs from '@vitejs/plugin-vue2'
import ours from 'vue-template-wasm/vite'

const importsStay = {
  name: 'imports-stay',
  enforce: 'pre',
  resolveId: (id, importer) =>
    importer?.includes('/library/') && !id.includes('vue2:') && !id.includes('?vue')
      ? { id: `external:${id}`, external: true }
      : null,
}

export default {
  plugins: [importsStay, process.env.WITHOUT_US ? theirs() : ours()],
  build: {
    minify: false,
    rollupOptions: { input: 'library.js', output: { entryFileNames: 'main.js' } },
  },
}
