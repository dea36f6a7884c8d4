// es-module-shims is written to be a page's one polyfill. This makes a function of it, so that each
// loader has a copy of its own, which neither touches the page nor minds a copy that is there.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { transform } from 'esbuild'

const LIBRARY = createRequire(import.meta.url).resolve('es-module-shims')

// Settings that it would find out as it starts. As in a worker, it then acts only when it is called.
const SETTLED = { hasDocument: 'false', shimMode: 'true', hotReload: 'false' }

const EDITS = [
  // Its statements come to the top, where esbuild drops those that are no longer used.
  [/^.*?\(function \(\) \{|\}\)\(\);\s*$/gs, ''],
  [/const self_ =.*?;/s, ''],
  [/if \(self_\.importShim \|\|.*?\}/s, ''],
  [/const hasDocument =.*?;/s, ''],
  [/const shimMode =.*?;/s, ''],
  [/^ +hotReload,$/m, ''],
  // A user's bundler must leave its imports to the browser.
  [
    /(?<==> |await |: )import\((?=u\)|tsTransform|load)/g,
    '$&/* webpackIgnore: true */ /* @vite-ignore */ ',
  ],
]

/** @type {(code: string, edit: (string | RegExp)[]) => string} */
function apply(code, [before, after]) {
  const edited = code.replace(before, after)
  if (edited === code) throw new Error(`es-module-shims no longer has ${before}`)
  return edited
}

/** @type {import('esbuild').Plugin} */
export const privateShims = {
  name: 'private-shims',
  setup(build) {
    build.onResolve({ filter: /^private-es-module-shims$/ }, () => ({ path: LIBRARY }))
    build.onLoad({ filter: /es-module-shims\.js$/ }, async () => {
      const statements = EDITS.reduce(apply, readFileSync(LIBRARY, 'utf8'))
      const { code } = await transform(statements, {
        define: SETTLED,
        minifySyntax: true,
        treeShaking: true,
        format: 'esm',
      })
      return { contents: `export default function (self_, location) {${code}}` }
    })
  },
}
