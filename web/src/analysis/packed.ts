// Shapes that cross from the worker as plain copies of memory. Receiving the same data as a hundred
// thousand objects would stall the page; packed, only the rows on screen are ever unpacked.

export interface PackedLines {
  text: string
  /** Line `i` ends at `ends[i]`, where the next one starts. */
  ends: Int32Array
}

export function packLines(lines: string[]): PackedLines {
  const ends = new Int32Array(lines.length)
  for (let index = 0, end = 0; index < lines.length; index++) {
    ends[index] = end += lines[index].length
  }
  return { text: lines.join(''), ends }
}

export function lineAt({ text, ends }: PackedLines, index: number): string {
  return text.slice(index === 0 ? 0 : ends[index - 1], ends[index])
}

export interface PackedValues<Value> extends PackedLines {
  /** Never set: it only carries the type. */
  value?: Value
}

export function packValues<Value>(values: Value[]): PackedValues<Value> {
  return packLines(values.map((value) => JSON.stringify(value)))
}

export function valueAt<Value>(values: PackedValues<Value>, index: number): Value {
  return JSON.parse(lineAt(values, index))
}

export function column<Row>(rows: Row[], read: (row: Row) => number | boolean): Int32Array {
  const values = new Int32Array(rows.length)
  for (let index = 0; index < rows.length; index++) values[index] = Number(read(rows[index]))
  return values
}
