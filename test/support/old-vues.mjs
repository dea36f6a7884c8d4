// Earlier releases of Vue, and their own compilers.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { compileFunction } from 'node:vm'
import { unpackedPackage } from './npm-package.mjs'

/** The oldest that is supported, and each 2.6.x that changed a render helper. */
export const HELPER_CHANGES = ['2.5.22', '2.6.0', '2.6.3', '2.6.4', '2.6.7', '2.6.9', '2.6.13']

export const vueDist = (version) => join(unpackedPackage('vues', `vue@${version}`), 'dist')

/** That release's vue-template-compiler, in production mode. */
export function loadOldCompiler(version) {
  const filename = join(unpackedPackage('vues', `vue-template-compiler@${version}`), 'build.js')
  const process = { env: { NODE_ENV: 'production' } }
  const scope = { exports: {}, require: createRequire(import.meta.url), process, window: undefined }
  // Vue 2.5 would open a channel, which keeps Node from exiting.
  scope.MessageChannel = undefined
  const load = compileFunction(readFileSync(filename, 'utf8'), Object.keys(scope), { filename })
  load(...Object.values(scope))
  return scope.exports
}
