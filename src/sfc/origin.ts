// Finds a template in the file that it came from. Tools hand templates over cut out and de-indented,
// so each line has moved up, and to the left.
import { decode, encode, type SourceMapMappings } from '@jridgewell/sourcemap-codec'
import { parseComponent } from '../sfc'
import type { SourceMap } from '../binding/types'

/** Both count from 0. */
export interface Position {
  line: number
  column: number
}

export interface SourceFile {
  name: string
  text: string
}

export const splitLines = (text: string): string[] => text.split(/\r\n?|\n/)

export function positionAt(text: string, offset: number): Position {
  const lines = splitLines(text.slice(0, offset))
  return { line: lines.length - 1, column: lines[lines.length - 1].length }
}

/** How much each line lost at its start, or undefined if the texts differ in any other way. */
function removedIndents(block: string, template: string): number[] | undefined {
  const [before, after] = [splitLines(block), splitLines(template)]
  if (before.length !== after.length || before.some((line, i) => !line.endsWith(after[i]))) return
  return before.map((line, i) => line.length - after[i].length)
}

export class Origin {
  private readonly start: Position
  private readonly indents: number[] | undefined

  /** `file` is the template itself, or a component that holds it or its source in another language. */
  constructor(
    readonly file: SourceFile,
    readonly template: string,
  ) {
    const { text } = file
    const block = text === template ? null : parseComponent(text, { deindent: false }).template
    this.start = positionAt(text, block?.start ?? 0)
    this.indents = removedIndents(block?.content ?? text, template)
  }

  /** Whether a preprocessor made the template. All of it then stands at the start of its block. */
  get isGenerated(): boolean {
    return !this.indents
  }

  /** Where a position in the template is in the file. */
  toFile({ line, column }: Position): Position {
    if (!this.indents) return this.start
    const shift = (this.indents[line] ?? 0) + (line === 0 ? this.start.column : 0)
    return { line: this.start.line + line, column: column + shift }
  }

  /** The mappings of a map that leads to the template, changed to lead to the file. */
  mappingsToFile(map: SourceMap): SourceMapMappings {
    const mappings = decode(map.mappings)
    for (const segment of mappings.flat()) {
      if (segment.length === 1) continue
      const { line, column } = this.toFile({ line: segment[2], column: segment[3] })
      segment[2] = line
      segment[3] = column
    }
    return mappings
  }

  fileMap(mappings: SourceMapMappings, names: string[] = []): SourceMap {
    const { name, text } = this.file
    return {
      version: 3,
      sources: [name],
      sourcesContent: [text],
      names,
      mappings: encode(mappings),
    }
  }

  mapToFile(map: SourceMap): SourceMap {
    return this.fileMap(this.mappingsToFile(map), map.names)
  }
}
