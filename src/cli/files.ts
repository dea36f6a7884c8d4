// Reading and writing files.
import fs from 'node:fs'
import { dirname } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { getSystemErrorMap } from 'node:util'

export const STDIN = '-'

/** Follows links. Undefined on any failure, which reading the path will explain. */
export function statOf(path: string): fs.BigIntStats | undefined {
  try {
    return path === STDIN ? fs.fstatSync(0, { bigint: true }) : fs.statSync(path, { bigint: true })
  } catch {
    return undefined
  }
}

/** Reading a pipe or a device may never end, so only one that the user names is read. */
export const isSpecial = (path: string): boolean => statOf(path)?.isFile() === false

// By device and inode, which no link or other spelling of a path changes.
const filesRead = new Set<string>()
const identityOf = ({ dev, ino }: fs.BigIntStats): string => `${dev}:${ino}`

export function wasRead(path: string): boolean {
  const stats = statOf(path)
  return stats !== undefined && filesRead.has(identityOf(stats))
}

/** The text without a BOM and with \n for every line end, so that how it was saved is no matter. */
export async function readText(path: string): Promise<string> {
  const stats = statOf(path)
  if (stats?.isDirectory()) throw new Error('It is a folder, and not a file.')
  if (stats) filesRead.add(identityOf(stats))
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
  } catch (error) {
    fs.rmSync(draft, { force: true })
    throw Object.assign(error as Error, { path })
  }
}

/** What went wrong, without Node's codes and stacks. */
export function explain(error: unknown): string {
  const { code, errno, message, path } = error as NodeJS.ErrnoException
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
    return 'The file is not UTF-8 text. Save it as UTF-8.'
  const reason = errno && getSystemErrorMap().get(errno)?.[1]
  if (reason) return path ? `Cannot use ${path}: ${reason}.` : `${reason}.`
  return message.replace(/\nRequire stack:[^]*/, '. Install it.')
}
