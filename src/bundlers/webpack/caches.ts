// Keeps a bundler's caches from serving code that other options, or another release, compiled.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Compiler, NAME } from './host'

// Tarballs that are packed from different commits can have one version.
const OWN_FILES = ['../package.json', 'compiler.wasm', 'sfc.js']

/** A name that changes with the settings and with this package. */
export function cacheName(settings: object): string {
  const hash = createHash('sha256').update(JSON.stringify(settings))
  for (const file of OWN_FILES) hash.update(readFileSync(join(__dirname, file)))
  return `${NAME}-${hash.digest('hex').slice(0, 8)}`
}

/** Rspack's persistent cache restores modules without asking which loaders they would get now. */
export function versionPersistentCache({ options }: Compiler, name: string): void {
  for (const cache of [options.cache, options.experiments?.cache])
    if (typeof cache === 'object' && cache.type === 'persistent')
      cache.version = `${cache.version ?? ''} ${name}`
}
