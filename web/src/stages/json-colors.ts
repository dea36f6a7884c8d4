export interface Piece {
  text: string
  className: string
}

/** What stands for the lines that a fold hides. */
export interface Fold {
  summary: string
  closer: string
}

const TOKEN = /("(?:[^"\\]|\\.)*"?)(?=(:?))|(-?\d[\d.e+-]*)|(true|false|null)|[^"\dtfn-]+|./gs

/** Splits a line of JSON, which may be cut short, into coloured pieces. */
export function colorJson(line: string): Piece[] {
  return Array.from(line.matchAll(TOKEN), ([text, string, colon, number, word]) => {
    const color = colon
      ? 'property'
      : string
        ? 'string'
        : number
          ? 'number'
          : word
            ? 'keyword'
            : 'comment'
    return { text, className: `color-${color}` }
  })
}
