// The AST as lines of JSON, each tied to the node that it describes.
import type { Inspection, Json } from 'vue-template-wasm'
import { childKey, outlineOf, type Outline, type OutlineRow } from './outline'
import { column, packLines, type PackedLines } from './packed'

export interface AstListing {
  outline: Outline
  /** Without indentation. Together they are valid JSON. */
  lines: PackedLines
  /** For each line, the id of the innermost node around it. */
  node: Int32Array
}

interface Line extends OutlineRow {
  text: string
  node: number
}

type Container = Json[] | { [key: string]: Json }

const INLINE_WIDTH = 64
const FIRST_KEYS = ['type', 'tag', 'text', 'static', 'staticRoot']
const LAST_KEYS = ['children', 'scopedSlots', 'ifConditions']
// These repeat what the element's other fields say.
const FOLDED_KEYS = new Set(['attrsList', 'attrsMap', 'rawAttrsMap'])

const isContainer = (value: Json): value is Container => typeof value === 'object' && value !== null

function childAt(container: Json, key: string | number): Json {
  return (container as Record<string, Json>)[key]
}

function nodeKeys(node: Container): string[] {
  const middle = Object.keys(node).filter(
    (key) => !FIRST_KEYS.includes(key) && !LAST_KEYS.includes(key),
  )
  return [...FIRST_KEYS, ...middle, ...LAST_KEYS].filter((key) => key in node)
}

/** The value on one line, if it is a scalar, or a short container of scalars. */
function inline(value: Json): string | undefined {
  if (!isContainer(value)) return JSON.stringify(value)
  const entries = Object.entries(value)
  if (entries.length === 0) return JSON.stringify(value)
  if (entries.some(([, item]) => isContainer(item))) return
  const text = Array.isArray(value)
    ? `[${value.map((item) => JSON.stringify(item)).join(', ')}]`
    : `{ ${entries.map((entry) => entry.map((part) => JSON.stringify(part)).join(': ')).join(', ')} }`
  return text.length <= INLINE_WIDTH ? text : undefined
}

export function listAst({ ast, nodes }: Inspection): AstListing {
  const ids = new Map(nodes.map(({ id, path }) => [path.reduce<Json>(childAt, ast), id]))
  const lines: Line[] = []

  function list(
    value: Json,
    name: string | number,
    comma: string,
    depth: number,
    outer: Pick<Line, 'node' | 'key'>,
  ): void {
    const node = ids.get(value) ?? outer.node
    const label = typeof name === 'string' ? `${JSON.stringify(name)}: ` : ''
    const short = inline(value)
    if (short !== undefined) return void lines.push({ text: label + short + comma, depth, node })

    const isArray = Array.isArray(value)
    const keys = ids.has(value) ? nodeKeys(value as Container) : Object.keys(value as Container)
    const key = ids.has(value) ? 1 : childKey(outer.key!, String(name))
    const text = label + (isArray ? '[' : '{')
    const startsFolded = FOLDED_KEYS.has(String(name))
    lines.push({ text, depth, node, key, source: nodes[node], startsFolded })
    keys.forEach((inner, index) => {
      const separator = index < keys.length - 1 ? ',' : ''
      list(childAt(value, inner), isArray ? index : inner, separator, depth + 1, { node, key })
    })
    // The closing bracket counts as a child, so that it folds away.
    lines.push({ text: (isArray ? ']' : '}') + comma, depth: depth + 1, node })
  }

  list(ast, 0, '', 0, { node: -1, key: 0 })
  return {
    outline: outlineOf(lines),
    lines: packLines(lines.map((line) => line.text)),
    node: column(lines, (line) => line.node),
  }
}
