// Finding, reading and writing files.
import fs from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { getSystemErrorMap } from 'node:util'

export const STDIN = '-'

export interface Input {
  path: string
  /** Found in a folder, rather than named by the user. */
  isDiscovered: boolean
  /** Why a folder could not be listed. */
  error?: unknown
}

const isFolder = (path: string): boolean => fs.existsSync(path) && fs.statSync(path).isDirectory()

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
    else if (/\.(vue|html)$/i.test(entry.name)) yield { path, isDiscovered: true }
  }
}

/** The files that the arguments name or hold, each once. */
export function listInputs(paths: string[]): Input[] {
  const inputs = new Map<string, Input>()
  for (const path of paths) {
    const found = path !== STDIN && isFolder(path) ? walk(path) : [{ path, isDiscovered: false }]
    for (const input of found) {
      const key = resolve(input.path)
      if (!inputs.has(key) || !input.isDiscovered) inputs.set(key, input)
    }
  }
  return [...inputs.values()]
}

export const isSingleFile = (paths: string[]): boolean =>
  paths.length === 1 && (paths[0] === STDIN || !isFolder(paths[0]))

/** The deepest folder that holds all the arguments. Below it, no two inputs have the same path. */
export function commonFolder(paths: string[]): string {
  const folders = paths.map((path) => resolve(isFolder(path) ? path : dirname(path)))
  let common = folders[0]
  const isOutside = (folder: string): boolean => relative(common, folder).split(sep)[0] === '..'
  while (folders.some(isOutside)) common = dirname(common)
  return common
}

/** The text without a BOM and with \n for every line end, so that how it was saved is no matter. */
export async function readText(path: string): Promise<string> {
  const bytes = path === STDIN ? await buffer(process.stdin) : fs.readFileSync(path)
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n')
}

/** Replaces the file in one step, so that a failure leaves the earlier one whole. */
export function writeText(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`
  fs.mkdirSync(dirname(path), { recursive: true })
  try {
    fs.writeFileSync(draft, text)
    fs.renameSync(draft, path)
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

/** What went wrong, without Node's codes and stacks. */
export function explain(error: unknown): string {
  const { code, errno, message, path, dest } = error as NodeJS.ErrnoException & { dest?: string }
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
    return 'The file is not UTF-8 text. Save it as UTF-8.'
  const reason = errno && getSystemErrorMap().get(errno)?.[1]
  if (reason && path) return `Cannot use ${dest ?? path}: ${reason}.`
  return message.replace(/\nRequire stack:[^]*/, '. Install it.')
}
