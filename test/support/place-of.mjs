import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'

/** Where `map` says that the first `text` in `code` came from, as `source:line:column`. */
export function placeOf(code, map, text) {
  const lines = code.slice(0, code.indexOf(text)).split('\n')
  const generated = { line: lines.length, column: lines.at(-1).length }
  const { source, line, column } = originalPositionFor(new TraceMap(map), generated)
  return `${source}:${line}:${column}`
}
