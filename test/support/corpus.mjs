// Real templates, from the npm packages in corpus-packages.txt. They are unpacked into the user's
// cache folder on first use, and never installed or run. All functions here are synchronous.
import fs from 'node:fs'
import { join } from 'node:path'
import { unpackedPackage } from './npm-package.mjs'
import { loadReference } from './reference.mjs'

const PACKAGES = fs
  .readFileSync(new URL('corpus-packages.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
// Thousands of near-identical generated files, which would outweigh everything that people wrote.
const GENERATED_ICONS = 'lib/KIcon/precompiled-icons/'

const nameOf = (spec) => spec.slice(0, spec.lastIndexOf('@'))

/** The folder of one corpus package, such as `element-ui`. */
export function packageFolder(name) {
  const spec = PACKAGES.find((candidate) => nameOf(candidate) === name)
  if (!spec) throw new Error(`${name} is not in corpus-packages.txt`)
  return unpackedPackage('corpus', spec)
}

/** Every .vue file, as `{ id, path, source }`, in a fixed order. */
export function loadVueFiles() {
  return PACKAGES.map(nameOf).flatMap((name) => {
    const folder = packageFolder(name)
    return fs
      .readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.vue') && !file.includes(GENERATED_ICONS))
      .sort()
      .map((file) => ({ id: `${name}/${file}`, path: join(folder, file) }))
      .filter(({ path }) => fs.statSync(path).isFile())
      .map((file) => ({ ...file, source: fs.readFileSync(file.path, 'utf8') }))
  })
}

/** The distinct HTML templates of those files, as `{ id, template }`. */
export function loadCorpus() {
  const { parseComponent } = loadReference()
  const ids = new Map()
  for (const { id, source } of loadVueFiles()) {
    const block = parseComponent(source).template
    const isHtml = block?.content.trim() && (block.lang ?? 'html') === 'html'
    if (isHtml && !ids.has(block.content)) ids.set(block.content, id)
  }
  return [...ids].map(([template, id]) => ({ id, template }))
}
