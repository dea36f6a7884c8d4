// Puts a template's code and source map into a module that @vitejs/plugin-vue2 has made.
import { decode, type SourceMapMappings, type SourceMapSegment } from '@jridgewell/sourcemap-codec'
import type { SFCTemplateCompileResults } from '../sfc'
import type { Origin } from '../sfc/origin'
import type { SourceMap } from '../binding/types'

export interface VueModule {
  code: string
  map?: SourceMap | { mappings: ''; names?: undefined }
}

interface Placeholder {
  number: number
  /** What the plugin put before the name `render`. */
  prefix: string
  start: number
  end: number
}

export const placeholder = (number: number): string => `var render = __vue_template_${number}__`

// With a TypeScript script, the module has been through esbuild, which adds the semicolon.
const PLACEHOLDER = /^var (\w*)render = __vue_template_(\d+)__;?/m

export function findPlaceholder(code: string): Placeholder | undefined {
  const match = PLACEHOLDER.exec(code)
  if (!match) return
  const [text, prefix, number] = match
  return { number: Number(number), prefix, start: match.index, end: match.index + text.length }
}

// What the plugin changes in a template's code: its two variables, and calls of `require`.
const VARIABLE = /(?<=^var )(?:render|staticRenderFns)(?= =)|^render(?=\._withStripped)/
const REQUIRE = /require\(("(?:[^"\\]|\\.)+"|'(?:[^'\\]|\\.)+')\)/
const EDITED = new RegExp(`${VARIABLE.source}|${REQUIRE.source}`, 'g')

const AFTER_LINE_BREAK = /(?<=[\n\u2028\u2029]|\r(?!\n))/

/** `line.replace(EDITED, …)`, which also moves the line's segments. */
function editLine(
  line: string,
  segments: SourceMapSegment[],
  replace: (text: string, request?: string) => string,
): string {
  let shift = 0
  let next = 0
  const edited = line.replace(EDITED, (text: string, request: string | undefined, at: number) => {
    for (; next < segments.length && segments[next][0] < at + text.length; next++)
      segments[next][0] = Math.min(segments[next][0], at) + shift
    const replacement = replace(text, request)
    shift += replacement.length - text.length
    return replacement
  })
  for (const segment of segments.slice(next)) segment[0] += shift
  return edited
}

/** The lines of the code as the plugin would have them. Changes `mappings` to match. */
function asModuleLines(code: string, mappings: SourceMapMappings, prefix: string): string[] {
  const assets = new Map<string, string>()
  const replace = (text: string, request?: string): string => {
    if (!request) return prefix + text
    const name = assets.get(request) ?? `__$_asset_${assets.size}__`
    assets.set(request, name)
    return name
  }
  const lines = code
    .split(AFTER_LINE_BREAK)
    .map((line, i) => editLine(line, mappings[i] ?? [], replace))
  const imports = [...assets].map(([request, name]) => `import ${name} from ${request}\n`)
  mappings.unshift(...imports.map(() => []))
  return [...imports, ...lines]
}

export function fillPlaceholder(
  module: VueModule,
  { prefix, start, end }: Placeholder,
  template: SFCTemplateCompileResults,
  origin: Origin,
): VueModule {
  const mappings = template.map ? origin.mappingsToFile(template.map) : []
  // The dev server adds to a module's first line without changing its map.
  const before = module.code.slice(0, start) || '\n'
  const lines = asModuleLines(template.code, mappings, prefix)
  const code = before + lines.join('') + module.code.slice(end)
  if (!template.map) return { ...module, code }
  // The plugin maps only the script, which comes first.
  const script = decode(module.map?.mappings ?? '')
  const above = Array.from({ length: before.split('\n').length - 1 }, (_, i) => script[i] ?? [])
  return { ...module, code, map: origin.fileMap([...above, ...mappings], module.map?.names) }
}
