// Fails if a file imports from a later layer. docs/architecture.md describes the layers.
import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'

const COMPILER = 'base html css ecma code ast parse optimize check codegen memo ssr print sfc wasm'
const PRODUCTS = 'binding api sfc runtime loader bundlers cli'
const LAYERS = [...COMPILER.split(' ').map((name) => `compiler/${name}`), ...PRODUCTS.split(' ')]

/** @type {(path: string) => number} */
const layerOf = (path) => LAYERS.findIndex((layer) => `${path}/`.startsWith(`${layer}/`))

/**
 * What a file takes from the rest of src/, as paths from there.
 * @type {(file: string) => string[]}
 */
function importsOf(file) {
  const text = readFileSync(`src/${file}`, 'utf8')
  const headers = [...text.matchAll(/^#include "(?!generated\/)(.*)"/gm)]
  const modules = [...text.matchAll(/\b(?:from |import |import\(|require\()'(\.[^']*)'/g)]
  return [
    ...headers.map(([, header]) => `compiler/${header}`),
    ...modules.map(([, module]) => posix.join(posix.dirname(file), module)),
  ].filter((path) => !path.startsWith('../'))
}

/** @type {(file: string) => string[]} */
function faultsOf(file) {
  if (layerOf(file) < 0) return [`${file} is in no layer`]
  return importsOf(file)
    .filter((path) => layerOf(path) < 0 || layerOf(path) > layerOf(file))
    .map((path) => `${file} must not import ${path}`)
}

const faults = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.(?:c|h|ts)$/.test(file))
  .flatMap((file) => faultsOf(file.replaceAll('\\', '/')))
for (const fault of faults) console.error(fault)
process.exitCode = faults.length ? 1 : 0
