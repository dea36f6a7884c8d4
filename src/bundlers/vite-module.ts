// Puts a template's code and source map into a module that @vitejs/plugin-vue2 has made.
import { decode, type SourceMapMappings } from '@jridgewell/sourcemap-codec'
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

// The lines that name one of the two variables, which the plugin renames in a component's module.
const VARIABLE =
  /^var (?=render = function |staticRenderFns = \[)|^(?=render\._withStripped = true)/
const AFTER_LINE_BREAK = /(?<=[\n\u2028\u2029]|\r(?!\n))/

/** Puts `prefix` before the variables, and changes `mappings` to match. */
function renameVariables(code: string, mappings: SourceMapMappings, prefix: string): string {
  const rename = (line: string, i: number): string => {
    const start = VARIABLE.exec(line)?.[0].length
    if (start === undefined) return line
    for (const segment of mappings[i] ?? []) if (segment[0] > start) segment[0] += prefix.length
    return line.slice(0, start) + prefix + line.slice(start)
  }
  return code.split(AFTER_LINE_BREAK).map(rename).join('')
}

/** Without `origin`, the module keeps its map. */
export function fillPlaceholder(
  module: VueModule,
  { prefix, start, end }: Placeholder,
  template: SFCTemplateCompileResults,
  origin?: Origin,
): VueModule {
  const mappings = origin && template.map ? origin.mappingsToFile(template.map) : []
  // The dev server adds to a module's first line without changing its map.
  const before = module.code.slice(0, start) || '\n'
  const code = before + renameVariables(template.code, mappings, prefix) + module.code.slice(end)
  if (!origin || !template.map) return { ...module, code }
  // The plugin maps only the script, which comes first.
  const script = decode(module.map?.mappings ?? '')
  const above = Array.from({ length: before.split('\n').length - 1 }, (_, i) => script[i] ?? [])
  return { ...module, code, map: origin.fileMap([...above, ...mappings], module.map?.names) }
}
