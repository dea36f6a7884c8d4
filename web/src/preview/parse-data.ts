import { jsonLanguage } from '@codemirror/lang-json'

export type ParsedData =
  | { data: Record<string, unknown> }
  | { problem: 'not-object' }
  | { problem: 'syntax'; offset: number }

/** Browsers word this in English, each in its own way, and not all give the place. */
function firstMistake(text: string): number {
  const cursor = jsonLanguage.parser.parse(text).cursor()
  while (cursor.next()) if (cursor.type.isError) return cursor.from
  return text.length
}

export function parseData(text: string): ParsedData {
  try {
    const data = JSON.parse(text.trim() || '{}')
    const isObject = typeof data === 'object' && data !== null && !Array.isArray(data)
    return isObject ? { data } : { problem: 'not-object' }
  } catch {
    return { problem: 'syntax', offset: firstMistake(text) }
  }
}
