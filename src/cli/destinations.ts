// Where products go: into a folder, or to standard output.
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { SourceMap } from '../binding/types'
import { type Settings, UsageError } from './arguments'
import type { Product } from './commands'
import { STDIN, wasRead, writeText } from './files'
import type { Listing } from './inputs'
import { print } from './streams'

export interface Destination {
  /** Whether a file without a template is a failure, rather than skipped. */
  needsProduct?: boolean
  add(file: string, product: Product): void
  finish?(onFailure: (file: string, error: unknown) => void): void
}

type Output = [path: string, text: string]

export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`

const urlOf = (path: string): string =>
  isAbsolute(path)
    ? pathToFileURL(path).pathname
    : path.split(sep).map(encodeURIComponent).join('/')

/** A map's sources are URLs: relative to its `folder`, if it has one. */
const linked = (map: SourceMap, folder?: string): SourceMap => ({
  ...map,
  sources: map.sources.map((source) => urlOf(folder ? relative(folder, source) : source)),
})

function codeAsJson({ code, map, staticMaps }: Product & { kind: 'code' }): object {
  return { ...code, map: map && linked(map), staticMaps: staticMaps?.map((map) => linked(map)) }
}

const asJson = (product: Product): unknown =>
  product.kind === 'code' ? codeAsJson(product) : product.kind === 'ast' && product.value

// An input keeps its extension in the output's name, so a.vue and a.html do not collide.
function outputsOf(stem: string, product: Product): Output[] {
  if (product.kind !== 'module') return [[`${stem}.json`, jsonText(asJson(product))]]
  const { code, map } = product
  if (!map) return [[`${stem}.mjs`, code]]
  return [
    [`${stem}.mjs.map`, JSON.stringify(linked(map, dirname(stem)))],
    [`${stem}.mjs`, `${code}//# sourceMappingURL=${urlOf(basename(stem))}.mjs.map\n`],
  ]
}

// Writing waits for the end, because a later component's `src` can make any file an input.
function intoFolder(outDir: string, root: string): Destination {
  const waiting = new Map<string, { file: string; outputs: Output[] }>()
  return {
    add(file, product) {
      const stem = join(outDir, relative(root, file))
      if (waiting.has(stem)) throw new Error('Another input has this name. Change --stdin-name.')
      waiting.set(stem, { file, outputs: outputsOf(stem, product) })
    },
    finish(onFailure) {
      for (const { file, outputs } of waiting.values()) {
        try {
          const clash = outputs.find(([path]) => wasRead(path))
          if (clash) throw new Error(`Its output ${clash[0]} is an input. Change --out-dir.`)
          for (const [path, text] of outputs) writeText(path, text)
        } catch (error) {
          onFailure(file, error)
        }
      }
    },
  }
}

function inlineMap(map: SourceMap): string {
  const data = Buffer.from(JSON.stringify(linked(map))).toString('base64')
  return `//# sourceMappingURL=data:application/json;charset=utf-8;base64,${data}\n`
}

const printAlone: Destination = {
  needsProduct: true,
  add(_file, product) {
    if (product.kind !== 'module') print(jsonText(asJson(product)))
    else print(product.code + (product.map ? inlineMap(product.map) : ''))
  },
}

function printAsList(): Destination {
  const list: object[] = []
  return {
    add(file, product) {
      if (product.kind === 'ast') list.push({ file, ast: product.value })
      if (product.kind === 'code') list.push({ file, ...codeAsJson(product) })
    },
    finish: () => print(jsonText(list)),
  }
}

/** Undefined for a command that makes nothing. */
export function chooseDestination(settings: Settings, listing: Listing): Destination | undefined {
  const { command, paths, outDir, format, stdinName } = settings
  if (command === 'check') return
  if (outDir !== undefined) {
    if (stdinName || !paths.includes(STDIN)) return intoFolder(outDir, listing.folder)
    throw new UsageError('With --out-dir, standard input needs a name. Add --stdin-name.')
  }
  if (listing.isSingleFile) return printAlone
  if (command === 'ast' || format === 'json') return printAsList()
  throw new UsageError('Several modules cannot be printed as one. Add --out-dir or --format json.')
}
