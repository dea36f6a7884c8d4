// The AST as lines of JSON, each tied to the node that it describes.
import type { Inspection, Json } from 'vue-template-wasm'
import { childKey, outlineOf, type Outline, type OutlineRow } from './outline'
import { packLines, type PackedLines } from './packed'

export interface AstListing {
  outline: Outline
  /** Without indentation. Together they are valid JSON. */
  lines: PackedLines
  /** For each line, the id of the innermost node around it. */
  node: Int32Array
}

/** Where the members of a container are listed. */
interface Place {
  node: number
  key: number
  depth: number
}

type Container = Json[] | { [key: string]: Json }

const INLINE_WIDTH = 64
const FIRST_KEYS = ['type', 'tag', 'text', 'static', 'staticRoot']
const LAST_KEYS = ['children', 'scopedSlots', 'ifConditions']
const PLACED_KEYS = new Set([...FIRST_KEYS, ...LAST_KEYS])
// These repeat what the element's other fields say.
const FOLDED_KEYS = new Set<string | number>(['attrsList', 'attrsMap', 'rawAttrsMap'])

const isContainer = (value: Json): value is Container => typeof value === 'object' && value !== null

function childAt(container: Json, key: string | number): Json {
  return (container as Record<string, Json>)[key]
}

function nodeKeys(node: Container): string[] {
  const keys = FIRST_KEYS.filter((key) => key in node)
  for (const key in node) if (!PLACED_KEYS.has(key)) keys.push(key)
  for (const key of LAST_KEYS) if (key in node) keys.push(key)
  return keys
}

const scalarText = (value: Json): string =>
  typeof value === 'string' ? JSON.stringify(value) : `${value}`

/** A few names label nearly all lines, so each is quoted once. */
function createLabeller(): (name: string | number) => string {
  const labels = new Map<string, string>()
  return (name) => {
    if (typeof name === 'number') return ''
    let label = labels.get(name)
    if (!label) labels.set(name, (label = `${JSON.stringify(name)}: `))
    return label
  }
}

export function listAst({ ast, nodes }: Inspection): AstListing {
  const ids = new Map(nodes.map(({ id, path }) => [path.reduce<Json>(childAt, ast), id]))
  const labelOf = createLabeller()
  const lines: string[] = []
  const owners: number[] = []
  const rows: OutlineRow[] = []

  function add(text: string, node: number, depth: number, key = 0, startsFolded = false): void {
    lines.push(text)
    owners.push(node)
    rows.push({ depth, key, startsFolded, source: key ? nodes[node] : undefined })
  }

  /** The container on one line, if it is short and holds only scalars. */
  function inline(value: Container): string | undefined {
    const isArray = Array.isArray(value)
    let items = ''
    for (const name in value) {
      const item = childAt(value, name)
      if (isContainer(item)) return
      items += (items && ', ') + (isArray ? '' : labelOf(name)) + scalarText(item)
    }
    const text = isArray ? `[${items}]` : items ? `{ ${items} }` : '{}'
    return text.length <= INLINE_WIDTH ? text : undefined
  }

  function list(value: Json, name: string | number, comma: string, outer: Place): void {
    const label = labelOf(name)
    if (!isContainer(value)) return add(label + scalarText(value) + comma, outer.node, outer.depth)
    const id = ids.get(value)
    const node = id ?? outer.node
    const short = inline(value)
    if (short) return add(label + short + comma, node, outer.depth)

    const isArray = Array.isArray(value)
    const keys = id === undefined ? Object.keys(value) : nodeKeys(value)
    const key = id === undefined ? childKey(outer.key, String(name)) : 1
    const place = { node, key, depth: outer.depth + 1 }
    add(label + (isArray ? '[' : '{'), node, outer.depth, key, FOLDED_KEYS.has(name))
    keys.forEach((inner, index) => {
      list(
        childAt(value, inner),
        isArray ? index : inner,
        index < keys.length - 1 ? ',' : '',
        place,
      )
    })
    // The closing bracket counts as a child, so that it folds away.
    add((isArray ? ']' : '}') + comma, node, place.depth)
  }

  list(ast, 0, '', { node: -1, key: 0, depth: 0 })
  return { outline: outlineOf(rows), lines: packLines(lines), node: new Int32Array(owners) }
}
