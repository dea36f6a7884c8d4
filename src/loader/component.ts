// A .vue file as a module: its script, and after that its render functions.
import { C } from '../../build/generated/layout'
import { parseComponent } from '../api/parse-component'
import { scopeCss } from '../api/scope-css'
import type { Diagnostic, SFCBlock, SFCDescriptor } from '../binding/types'
import { hasTypedScript } from '../sfc/script-language'
import { type Build, resolveUrl, translate } from './build'
import { linkedCss } from './css'
import type { Made } from './other-modules'
import { type Script, scriptAt, withDefaultExport } from './script'
import { failure, lineAt, placeIn, type Source, startOf } from './source'
import { templateCode } from './template'

type Options = Record<string, unknown>

/** Text that depends only on the URL, so that a changed file's styles fit the elements in the page. */
function scopeIdOf(url: string): string {
  let hash = 0x811c9dc5
  for (const char of url) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193)
  return `data-v-${(hash >>> 0).toString(16).padStart(8, '0')}`
}

function readBlocks(file: Source): SFCDescriptor {
  const blocks = parseComponent(file.text, { outputSourceRange: true })
  const { template, script, scriptSetup, styles } = blocks
  // Compiling gives the better errors for what is inside the template.
  const error = (blocks.errors as Diagnostic[]).find(
    ({ start = 0 }) => !template || start < template.start || start >= template.end!,
  )
  if (error) throw failure(placeIn(file, error.start ?? 0), error.msg)
  if (scriptSetup)
    throw failure(
      placeIn(file, scriptSetup.start!),
      'The loader leaves out <script setup>. Write a setup() function in a plain <script>.',
    )
  const cssModule = styles.find(({ module }) => module)
  if (cssModule)
    throw failure(
      placeIn(file, cssModule.start!),
      'The loader leaves out CSS modules. Use <style scoped>.',
    )
  if (!template && !script && !styles.length)
    throw failure(startOf(file), 'It has no <template>, <script> or <style>.')
  return blocks
}

async function blockSource(
  build: Build,
  file: Source,
  block: SFCBlock,
  native: string,
): Promise<Source> {
  const { src, start = 0, content, lang } = block
  const source = src
    ? await build.read(resolveUrl(build, src, file.url), () => placeIn(file, start))
    : { url: file.url, text: '\n'.repeat(lineAt(file.text, start) - 1) + content }
  return translate(build, source, lang || native, native)
}

async function scriptOf(
  build: Build,
  file: Source,
  block: SFCBlock | null | undefined,
): Promise<Script> {
  if (!block?.src)
    return withDefaultExport(
      build.system,
      block ? (await blockSource(build, file, block, 'js')).text : '',
    )
  const url = resolveUrl(build, block.src, file.url)
  build.markAsScript(url, block.lang, () => placeIn(file, block.start!))
  return scriptAt(url)
}

async function styleSheet(
  build: Build,
  file: Source,
  block: SFCBlock,
  id: string,
): Promise<string> {
  const source = await blockSource(build, file, block, 'css')
  const css = await linkedCss(build, source, true)
  try {
    return block.scoped ? scopeCss(css, id) : css
  } catch (error) {
    throw failure(startOf(source), (error as Error).message)
  }
}

export async function makeComponent(build: Build, file: Source): Promise<Made> {
  const { template, script, styles } = readBlocks(file)
  const id = scopeIdOf(file.url)
  const [html, { code, component }, sheets] = await Promise.all([
    template && blockSource(build, file, template, 'html'),
    scriptOf(build, file, script),
    Promise.all(styles.map((block) => styleSheet(build, file, block, id))),
  ])
  const isFunctional = Boolean(template?.attrs.functional)
  const flags =
    (isFunctional ? C.OPTION_FUNCTIONAL : 0) |
    (hasTypedScript({ script }) ? C.OPTION_TYPESCRIPT : 0)

  function complete(exported: unknown, functions?: Options): void {
    // `Vue.extend` has made a constructor of them.
    const options =
      typeof exported === 'function' ? (exported as { options?: Options }).options : exported
    if (!options || typeof options !== 'object')
      throw failure(placeIn(file, script!.start!), "The script's default export is no component.")
    Object.assign(
      options,
      { __file: file.url },
      functions && { ...functions, _compiled: true },
      isFunctional && { functional: true },
      styles.some(({ scoped }) => scoped) && { _scopeId: id },
    )
  }

  const functions = html
    ? `(()=>{${templateCode(build, html, flags)}return{render,staticRenderFns}})()`
    : ''
  // An export cannot stand inside a bracket that the script leaves open, so the error is at its end.
  // The render functions come after the file's last line, where a stack trace blames nothing else.
  const lines = '\n'.repeat(Math.max(lineAt(file.text, Infinity) - lineAt(code, Infinity), 0))
  return {
    url: file.url,
    code: `${code}\n;export{};${lines}${build.system.codeFor(complete)}(${component},${functions})`,
    sheets,
  }
}
