// What making one module's code may ask of its loader.
import type { Vue2 } from '../runtime/vue'
import type { ModuleSystem } from './module-system'
import { failure, type Place, type Source, startOf } from './source'
import type { LoaderOptions } from './types'

export interface Build {
  Vue: Vue2
  options: LoaderOptions
  system: ModuleSystem
  /** Reads a file that the module is made from. */
  read(url: string, askedAt?: () => Place): Promise<Source>
  /** Says that the file is a component's script. */
  markAsScript(url: string, lang: string | undefined, askedAt: () => Place): void
}

/** A `src` or a `url()`. Unlike an import it may be a plain relative path, or start with `~`. */
export function resolveUrl({ system }: Build, path: string, base: string): string {
  const isRelative = /^[./]/.test(path)
  const mapped = !isRelative && system.resolve(path.replace(/^~\/?/, ''), base)
  return mapped || new URL(path, base).href
}

export const extensionOf = (url: string): string =>
  /\.(\w+)$/.exec(new URL(url).pathname)?.[1].toLowerCase() ?? ''

/** `native` is the language that the result is in. */
export async function translate(
  build: Build,
  source: Source,
  lang: string,
  native: string,
): Promise<Source> {
  const { languages = {} } = build.options
  if (!Object.keys(languages).includes(lang)) {
    if (lang === native) return source
    throw failure(
      startOf(source),
      `There is no function for "${lang}" in the option \`languages\`.`,
    )
  }
  const { url } = source
  const readFile = async (other: string): Promise<string> =>
    (await build.read(new URL(other, url).href)).text
  try {
    const text = await languages[lang](source.text, { url, readFile })
    if (typeof text !== 'string') throw new TypeError('Its function gave no string.')
    return { url, text, madeFrom: startOf(source) }
  } catch (error) {
    const { message = error, line } = Object(error)
    const place = typeof line === 'number' ? { file: url, line } : startOf(source)
    throw failure(place, `${lang}: ${message}`, error)
  }
}
