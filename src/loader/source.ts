// A piece of text that knows its file, and errors that name a line of it.
import type { LoadError } from './types'

export interface Place {
  file: string
  line?: number
}

/** A file, or a block of one. Blank lines stand for all before a block, so its lines are the file's. */
export interface Source {
  url: string
  text: string
  /** For text that a language made, whose lines are nobody's: where its source starts. */
  madeFrom?: Place
}

export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split('\n').length

export const placeIn = ({ url, text, madeFrom }: Source, offset: number): Place =>
  madeFrom ?? { file: url, line: lineAt(text, offset) }

/** The place of its first word. */
export const startOf = (source: Source): Place =>
  placeIn(source, Math.max(source.text.search(/\S/), 0))

export const describe = ({ file, line }: Place, problem: string): string =>
  `${file}${line ? `:${line}` : ''}: ${problem}`

export const failure = (place: Place, problem: string, cause?: unknown): LoadError =>
  Object.assign(new Error(describe(place, problem), cause ? { cause } : undefined), place)
