// Where products go: into a folder, or to standard output.
import { basename, dirname, join, relative, sep } from 'node:path'
import type { SourceMap } from '../binding/types'
import { type Settings, UsageError } from './arguments'
import type { Product } from './commands'
import { commonFolder, isSingleFile, STDIN, writeText } from './files'

export interface Destination {
  /** Whether a file without a template is a failure, rather than skipped. */
  needsProduct?: boolean
  add(file: string, product: Product): void
  finish?(): void
}

export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`

// A map's sources are URLs, relative to the map.
const withSourceFrom = (folder: string, map: SourceMap): SourceMap => ({
  ...map,
  sources: map.sources.map((source) => relative(folder, source).split(sep).join('/')),
})

// An input keeps its extension in the output's name, so a.vue and a.html do not collide.
function intoFolder(outDir: string, root: string): Destination {
  return {
    add(file, product) {
      const stem = join(outDir, relative(root, file))
      if (product.kind !== 'module') return writeText(`${stem}.json`, jsonText(product.value))
      const { code, map } = product
      if (map) writeText(`${stem}.mjs.map`, JSON.stringify(withSourceFrom(dirname(stem), map)))
      const link = `//# sourceMappingURL=${encodeURIComponent(basename(stem))}.mjs.map\n`
      writeText(`${stem}.mjs`, map ? code + link : code)
    },
  }
}

function inlineMap(map: SourceMap): string {
  const data = Buffer.from(JSON.stringify(map)).toString('base64')
  return `//# sourceMappingURL=data:application/json;charset=utf-8;base64,${data}\n`
}

const printAlone: Destination = {
  needsProduct: true,
  add(_file, product) {
    if (product.kind !== 'module') process.stdout.write(jsonText(product.value))
    else process.stdout.write(product.code + (product.map ? inlineMap(product.map) : ''))
  },
}

function printAsList(): Destination {
  const list: object[] = []
  return {
    add(file, product) {
      if (product.kind === 'ast') list.push({ file, ast: product.value })
      if (product.kind === 'code') list.push({ file, ...product.value })
    },
    finish: () => process.stdout.write(jsonText(list)),
  }
}

/** Undefined for a command that makes nothing. */
export function chooseDestination(settings: Settings): Destination | undefined {
  const { command, paths, outDir, format, stdinName } = settings
  if (command === 'check') return
  if (outDir !== undefined) {
    const names = paths.map((path) => (path === STDIN ? stdinName : path))
    if (names.every((name) => name !== undefined)) return intoFolder(outDir, commonFolder(names))
    throw new UsageError('With --out-dir, standard input needs a name. Add --stdin-name.')
  }
  if (isSingleFile(paths)) return printAlone
  if (command === 'ast' || format === 'json') return printAsList()
  throw new UsageError('Several modules cannot be printed as one. Add --out-dir or --format json.')
}
