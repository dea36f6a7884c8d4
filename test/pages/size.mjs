import fs from 'node:fs'
import { brotliCompressSync } from 'node:zlib'
import { projectPath } from '../support/paths.mjs'

/** A file of the repository, as a server would send it under brotli at its best. */
export const compressed = (file) => brotliCompressSync(fs.readFileSync(projectPath(file)))

/** What a page downloads for `runtime.global.js`, in bytes. */
export const leanSize = () =>
  compressed('dist/runtime.global.js').length + compressed('dist/runtime.wasm').length

/** The same for `runtime.prod.js`. */
export const productionSize = () =>
  compressed('dist/runtime.prod.js').length + compressed('dist/runtime.prod.wasm').length
