import { createHash } from 'node:crypto'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { defineConfig, type Plugin } from 'vite'
import vue from 'vue-template-wasm/vite'
import { readMessageFormats } from './message-formats.mts'

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url))

/** The module `virtual:<name>`, whose default export is made at build time. */
function virtualValue(name: string, make: () => unknown): Plugin {
  const id = `virtual:${name}`
  return {
    name,
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load: async (source) =>
      source === `\0${id}` ? `export default ${JSON.stringify(await make())}` : undefined,
  }
}

/**
 * The preview's whole page as one string: a frame with no network cannot fetch its own script.
 * The script is allowed by its hash, so a frame nested inside can run no other: the blobs of the
 * loader's modules belong to this frame's origin, which no other has.
 */
async function previewPage(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [pathOf('src/preview/frame/main.ts')],
    // Only Vue's development build warns.
    define: { 'process.env.NODE_ENV': '"development"' },
    loader: { '.css': 'text' },
    bundle: true,
    minify: true,
    write: false,
  })
  const script = outputFiles[0].text
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'unsafe-eval' blob:`,
    "worker-src 'none'",
    "style-src 'unsafe-inline'",
    'img-src data:',
    "form-action 'none'",
  ].join('; ')
  return `<!doctype html><html lang="en"><title>Preview</title>
        <meta http-equiv="Content-Security-Policy" content="${policy}">
        <meta http-equiv="x-dns-prefetch-control" content="off">
        <body><script>${script}</script>`
}

export default defineConfig({
  base: './',
  plugins: [
    vue(),
    virtualValue('preview-page', previewPage),
    virtualValue('message-formats', () => readMessageFormats(pathOf('../src/compiler'))),
  ],
  worker: { format: 'es' },
  build: { outDir: '../build/site', emptyOutDir: true, chunkSizeWarningLimit: 900 },
})
