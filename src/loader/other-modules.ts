// The code of modules that are no components.
import { type Build, extensionOf, translate } from './build'
import { linkedCss } from './css'
import type { ModuleCode } from './module-system'
import { withDefaultExport } from './script'
import { failure, type Source, startOf } from './source'

export interface Made extends ModuleCode {
  /** For the page, once the module has run. */
  sheets?: string[]
}

const STYLE = /^(?:css|less|pcss|postcss|sass|scss|styl|stylus)$/
const TYPED_OR_JSX = /^(?:jsx|mts|tsx?)$/

/** An import of such a file gives its URL, as in Vite. */
export const ASSET =
  /^(?:a?png|avif|gif|ico|jpe?g|svg|webp|mp[34]|ogg|wav|webm|eot|otf|ttf|woff2?|pdf)$/

const membersOf = (value: unknown): object =>
  typeof value === 'string' || Array.isArray(value) ? {} : Object(value)

function exportsCode({ system }: Build, exports: object): string {
  const exported = Object.entries(exports)
  const names = exported.map(([name], i) => `v${i} as ${JSON.stringify(name)}`)
  return `const[${exported.map((_, i) => `v${i}`)}]=${system.codeFor(exported.map(([, member]) => member))};export{${names}}`
}

/** A module that exports `value` as its default, and its members by name. */
export const valueCode = (build: Build, value: unknown): string =>
  exportsCode(build, { ...membersOf(value), default: value })

/** The same for a library, which may be a module's namespace and have a default of its own. */
export const libraryCode = (build: Build, library: unknown): string =>
  exportsCode(build, { default: library, ...membersOf(library) })

function parseJson(file: Source): unknown {
  try {
    return JSON.parse(file.text)
  } catch (error) {
    const line = Number(/line (\d+)/.exec(String(error))?.[1]) || undefined
    throw failure({ file: file.url, line }, String(error), error)
  }
}

/** `scriptLang` is set if the file is a component's script. */
export async function makeFromFile(build: Build, file: Source, scriptLang?: string): Promise<Made> {
  const { url } = file
  const extension = extensionOf(url)
  if (extension === 'json') return { url, code: valueCode(build, parseJson(file)) }
  if (STYLE.test(extension)) {
    if (new URL(url).pathname.endsWith(`.module.${extension}`))
      throw failure(startOf(file), 'The loader leaves out CSS modules. Use <style scoped src>.')
    const css = await translate(build, file, extension, 'css')
    return { url, code: '', sheets: [await linkedCss(build, css, false)] }
  }
  // A library's address may end in anything, such as a version.
  const isKnown =
    TYPED_OR_JSX.test(extension) || Object.keys(build.options.languages ?? {}).includes(extension)
  const { text } = await translate(build, file, scriptLang || (isKnown ? extension : 'js'), 'js')
  return {
    url,
    code: scriptLang === undefined ? text : (await withDefaultExport(build.system, text)).code,
  }
}
