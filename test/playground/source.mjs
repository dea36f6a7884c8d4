import { basename } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { projectPath } from '../support/paths.mjs'

/** Imports one of the playground's TypeScript modules, by its path under web/src. */
export async function importSource(path) {
  const outfile = projectPath(`build/playground-modules/${basename(path)}.mjs`)
  const entryPoints = [projectPath(`web/src/${path}`)]
  await build({
    entryPoints,
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['vue-template-wasm'],
  })
  return import(pathToFileURL(outfile))
}
