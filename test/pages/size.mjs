import fs from 'node:fs'
import { brotliCompressSync } from 'node:zlib'
import { projectPath } from '../support/paths.mjs'

/** A file of the repository, as a server would send it under brotli at its best. */
export const compressed = (file) => brotliCompressSync(fs.readFileSync(projectPath(file)))

/** The bytes that a page downloads for some files of dist/. */
export const downloadSize = (files) =>
  files.reduce((sum, file) => sum + compressed(`dist/${file}`).length, 0)

/** Each guard is about a tenth above the size, to catch an accident. It is no budget to code for. */
export const DOWNLOADS = [
  { files: ['runtime.prod.js', 'runtime.prod.wasm'], guard: 56_000 },
  { files: ['runtime.global.js', 'runtime.wasm'], guard: 78_000 },
  { files: ['runtime.sync.js'], guard: 79_000 },
  { files: ['runtime.csp.js'], guard: 71_000 },
  { files: ['loader.js'], guard: 98_000 },
]
