// The one table from users' options to C's flags.
import { C } from '../../build/generated/layout'
import { property } from './own'
import type { CompilerOptions } from './types'

type Test = (value: unknown, options: CompilerOptions) => unknown

const isOn: Test = (value) => value

const FLAGS = new Map<string, [flags: number, applies: Test]>([
  ['comments', [C.OPTION_COMMENTS, isOn]],
  ['expectHTML', [C.OPTION_NO_IMPLIED_END_TAGS, (value) => !value]],
  ['functional', [C.OPTION_FUNCTIONAL, isOn]],
  ['isTS', [C.OPTION_TYPESCRIPT, isOn]],
  ['memo', [C.OPTION_MEMO, isOn]],
  ['optimize', [C.OPTION_NO_OPTIMIZE, (value) => value === false]],
  ['outputSourceRange', [C.OPTION_RANGES | C.OPTION_TRACE, isOn]],
  // The newer option wins over the older.
  [
    'preserveWhitespace',
    [
      C.OPTION_DROP_BLANK_TEXT,
      (value, options) => value === false && !property(options, 'whitespace'),
    ],
  ],
  ['shouldDecodeNewlines', [C.OPTION_DECODE_NEWLINES, isOn]],
  ['shouldDecodeNewlinesForHref', [C.OPTION_DECODE_NEWLINES_FOR_HREF, isOn]],
  ['sourceMap', [C.OPTION_SOURCE_MAP | C.OPTION_TRACE, isOn]],
  ['stripWith', [C.OPTION_STRIP_WITH, isOn]],
  ['whitespace', [C.OPTION_CONDENSE, (value) => value === 'condense']],
])

/** The flags that one of the options sets. A build ignores those that it cannot honour. */
export function flagsFor(options: CompilerOptions, key: string): number {
  const row = FLAGS.get(key)
  return row?.[1](options[key as keyof CompilerOptions], options) ? row[0] : 0
}
