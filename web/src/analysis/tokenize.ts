// Splits generated code into tokens that cover all of it. Only a parser can tell a division from a
// regular expression, and so where the strings after it are.
import { parse, tokenizer, tokTypes, type Options, type Token } from 'acorn'

export interface CodeToken {
  /** `verbatim` is what follows a token that cannot be read. */
  type: 'name' | 'number' | 'string' | 'sign' | 'space' | 'comment' | 'verbatim'
  value: string
  /** The offset in the raw code. */
  start: number
  /** The white space to put in front. */
  gap: string
}

export const FUNCTION_BODY: Options = { ecmaVersion: 'latest', allowReturnOutsideFunction: true }

const TYPES = new Map<Token['type'], CodeToken['type']>([
  [tokTypes.name, 'name'],
  [tokTypes.num, 'number'],
  [tokTypes.string, 'string'],
  [tokTypes.regexp, 'string'],
])

function collect(read: (tokens: Token[]) => void): { tokens: Token[]; isWhole: boolean } {
  const tokens: Token[] = []
  try {
    read(tokens)
    return { tokens, isWhole: true }
  } catch {
    return { tokens, isWhole: false }
  }
}

/** Of code that does not parse, as many tokens as can be read. */
function readTokens(code: string): Token[] {
  const guessed = collect((tokens) => {
    for (const token of tokenizer(code, FUNCTION_BODY)) tokens.push(token)
  })
  // Without a slash there was nothing to guess, and parsing takes three times as long.
  if (guessed.isWhole && guessed.tokens.every(({ start }) => code[start] !== '/'))
    return guessed.tokens
  const parsed = collect((onToken) => parse(code, { ...FUNCTION_BODY, onToken }))
  return (parsed.isWhole ? parsed : guessed).tokens
}

export function tokenize(code: string): CodeToken[] {
  const tokens: CodeToken[] = []
  let start = 0
  function add(type: CodeToken['type'], end: number): void {
    if (end > start) tokens.push({ type, value: code.slice(start, end), start, gap: '' })
    start = end
  }

  // A template literal is one token, with all that it holds.
  let openTemplates = 0
  readTokens(code).forEach(({ type, start: from, end }, index, all) => {
    if (openTemplates === 0 && from > start) {
      add(code.slice(start, from).trim() ? 'comment' : 'space', from)
    }
    if (type === tokTypes.backQuote) {
      const closes = /^(template|invalidTemplate)$/.test(all[index - 1]?.type.label)
      openTemplates += closes ? -1 : 1
      if (openTemplates === 0) add('string', end)
    } else if (openTemplates === 0) {
      add(TYPES.get(type) ?? (type.keyword ? 'name' : 'sign'), end)
    }
  })
  add('verbatim', code.length)
  return tokens
}
