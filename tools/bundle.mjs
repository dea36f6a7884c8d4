// Bundles the glue into dist/.
import { build } from 'esbuild'
import { licences } from './licences.mjs'
import { embedWasm } from './embed-wasm.mjs'
import { privateShims } from './private-shims.mjs'

/** @type {import('esbuild').BuildOptions} */
const common = {
  bundle: true,
  target: 'es2020',
  logLevel: 'warning',
  minifySyntax: true,
  // Jest 24 does not know the prefix.
  supported: { 'node-colon-prefix-require': false },
}

/**
 * Makes the `compiler-sfc` entry and the plugins share the wasm instance of dist/sfc.js.
 * @type {import('esbuild').Plugin}
 */
const sharedCompiler = {
  name: 'shared-compiler',
  setup(build) {
    const external = { path: './sfc.js', external: true }
    build.onResolve({ filter: /^(\.\.\/)+sfc$/ }, () => external)
  },
}

/** @type {(entry: string, outfile: string) => import('esbuild').BuildOptions} */
const tool = (entry, outfile) => ({
  entryPoints: [`src/${entry}`],
  outfile,
  platform: 'node',
  external: ['@vitejs/plugin-vue2', 'vue/compiler-sfc'],
})

/** @type {import('esbuild').BuildOptions} */
const adapter = { plugins: [sharedCompiler, licences] }

/**
 * Leaves the parts of `vtw` that few runs need to files of their own.
 * @type {import('esbuild').Plugin}
 */
const loadedLater = {
  name: 'loaded-later',
  setup(build) {
    build.onResolve({ filter: /^\.\/(?:globs|page)$/ }, ({ path }) => ({
      path: `./vtw-${path.slice(2)}.js`,
      external: true,
    }))
  },
}

/**
 * The syntax is old enough for webpack 4, and for an old browser to get as far as saying that it is.
 * @type {(entry: string, outfile: string, format: import('esbuild').Format) => import('esbuild').BuildOptions}
 */
const runtime = (entry, outfile, format) => ({
  entryPoints: [`src/runtime/entries/${entry}`],
  outfile,
  format,
  target: 'es2018',
  supported: { 'import-meta': true, 'regexp-unicode-property-escapes': false },
  plugins: [embedWasm],
  minify: format === 'iife',
  define: { REPORTS_FINDINGS: 'true' },
})

/** @type {typeof runtime} */
const loader = (entry, outfile, format) => ({
  ...runtime(entry, outfile, format),
  entryPoints: [`src/loader/${entry}`],
  supported: { 'import-meta': true, 'dynamic-import': true },
  plugins: [embedWasm, privateShims, licences],
})

const withoutFindings = { define: { REPORTS_FINDINGS: 'false' } }

// Node's `import` reads the names from this line, which esbuild writes only for its Node platform.
/** @type {(name: string) => { js: string }} */
const namesForImport = (name) => ({ js: `0 && (module.exports = { ${name} })` })

/** @type {import('esbuild').BuildOptions[]} */
const bundles = [
  { entryPoints: ['src/api/index.ts'], outfile: 'dist/index.js', platform: 'node' },
  { entryPoints: ['src/api/browser.ts'], outfile: 'dist/browser.mjs', format: 'esm' },
  tool('sfc/index.ts', 'dist/sfc.js'),
  { ...tool('sfc/entry.ts', 'dist/compiler-sfc.js'), ...adapter },
  { ...tool('bundlers/webpack.ts', 'dist/webpack.js'), ...adapter },
  { ...tool('bundlers/webpack/loader.ts', 'dist/webpack-loader.js'), ...adapter },
  { ...tool('bundlers/webpack/pre-loader.ts', 'dist/webpack-pre-loader.js'), ...adapter },
  { ...tool('bundlers/vite-commonjs.ts', 'dist/vite.js'), ...adapter },
  { ...tool('bundlers/vite.ts', 'dist/vite.mjs'), ...adapter, format: 'esm' },
  { ...tool('cli/main.ts', 'dist/vtw.js'), plugins: [loadedLater, licences] },
  {
    ...tool('cli/globs.ts', 'dist/vtw-globs.js'),
    plugins: [licences],
    // One library gives this to `createRequire`, which also takes a path.
    define: { 'import.meta.url': '__filename' },
  },
  { ...tool('cli/page/index.ts', 'dist/vtw-page.js'), plugins: [licences] },
  runtime('dev.ts', 'dist/runtime.dev.mjs', 'esm'),
  { ...runtime('dev.ts', 'dist/runtime.js', 'cjs'), footer: namesForImport('install') },
  runtime('dev-script.ts', 'dist/runtime.global.js', 'iife'),
  runtime('dev-sync-script.ts', 'dist/runtime.sync.js', 'iife'),
  { ...runtime('prod.ts', 'dist/runtime.prod.mjs', 'esm'), ...withoutFindings },
  { ...runtime('prod-script.ts', 'dist/runtime.prod.js', 'iife'), ...withoutFindings },
  runtime('csp.ts', 'dist/runtime.csp.mjs', 'esm'),
  { ...runtime('csp.ts', 'dist/runtime.csp.common.js', 'cjs'), footer: namesForImport('install') },
  runtime('csp-script.ts', 'dist/runtime.csp.js', 'iife'),
  loader('index.ts', 'dist/loader.mjs', 'esm'),
  { ...loader('index.ts', 'dist/loader.common.js', 'cjs'), footer: namesForImport('createLoader') },
  loader('script-tag.ts', 'dist/loader.js', 'iife'),
]

await Promise.all(bundles.map((options) => build({ ...common, ...options })))
