// From the arguments to the files that they name, hold or match.
import fs from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { STDIN, statOf } from './files'

export interface Input {
  path: string
  /** Found in a folder or by a glob, rather than named by the user. */
  isDiscovered: boolean
  /** Why a folder could not be listed, or a glob gave nothing. */
  error?: unknown
}

export interface Listing {
  /** Each file once. */
  inputs: Input[]
  /** The deepest folder that holds all the arguments. Below it, no two files have the same path. */
  folder: string
  isSingleFile: boolean
}

const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false

const hasTemplateExtension = (path: string): boolean => /\.(vue|html)$/i.test(path)

// Links to folders are not followed, because they can form a loop.
function* walk(folder: string): Generator<Input> {
  let entries: fs.Dirent[]
  try {
    entries = fs.readdirSync(folder, { withFileTypes: true })
  } catch (error) {
    return yield { path: folder, isDiscovered: true, error }
  }
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name)
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
    if (entry.isDirectory()) yield* walk(path)
    else if (hasTemplateExtension(path) && !isFolder(path)) yield { path, isDiscovered: true }
  }
}

/** The part that exists is no pattern, whatever it holds: `pages/[id]/*.vue`. */
function splitGlob(glob: string): [folder: string, pattern: string] {
  let folder = dirname(glob)
  while (!isFolder(folder) && folder !== dirname(folder)) folder = dirname(folder)
  const pattern = folder === '.' ? glob : glob.slice(folder.length)
  return [folder, pattern.split(sep).join('/').replace(/^\/+/, '')]
}

async function listGlob(glob: string): Promise<Listing | undefined> {
  const [folder, pattern] = splitGlob(glob)
  const matches = (await import('./globs')).matchGlob(pattern, folder)
  if (!matches) return
  const inputs = matches.flatMap((match): Input[] => {
    const path = join(folder, match)
    if (isFolder(path)) return [...walk(path)]
    return hasTemplateExtension(path) || !glob.endsWith('*') ? [{ path, isDiscovered: true }] : []
  })
  if (!inputs.length)
    inputs.push({ path: glob, isDiscovered: false, error: new Error('No file matches.') })
  return { inputs, folder, isSingleFile: false }
}

async function listArgument(path: string, stdinName = '.'): Promise<Listing> {
  const inputs = [{ path, isDiscovered: false }]
  if (path === STDIN) return { inputs, folder: dirname(stdinName), isSingleFile: true }
  if (isFolder(path)) return { inputs: [...walk(path)], folder: path, isSingleFile: false }
  const matched = statOf(path) ? undefined : await listGlob(path)
  return matched ?? { inputs, folder: dirname(path), isSingleFile: true }
}

function commonFolder(folders: string[]): string {
  let common = resolve(folders[0])
  const isOutside = (folder: string): boolean => relative(common, folder).split(sep)[0] === '..'
  for (const folder of folders) while (isOutside(folder)) common = dirname(common)
  return common
}

export async function listInputs(paths: string[], stdinName?: string): Promise<Listing> {
  const listings = await Promise.all(paths.map((path) => listArgument(path, stdinName)))
  const inputs = new Map<string, Input>()
  for (const input of listings.flatMap(({ inputs }) => inputs)) {
    const key = resolve(input.path)
    if (!inputs.has(key) || !input.isDiscovered) inputs.set(key, input)
  }
  return {
    inputs: [...inputs.values()],
    folder: commonFolder(listings.map(({ folder }) => folder)),
    isSingleFile: listings.length === 1 && listings[0].isSingleFile,
  }
}
