// The command line, checked and turned into settings.
import { parseArgs } from 'node:util'
import type { CompilerOptions } from '../binding/types'
import { readVueVersion } from '../binding/vue-version'

export const HELP = `Usage: vtw <command> [options] [file, folder or glob ...]

Compiles and checks Vue 2 templates: .vue files, .html files, or standard input (-).

Commands:
  compile   Write render functions
  ast       Print the syntax tree as JSON
  check     Report errors and tips

Options of compile:
  -o, --out-dir <folder>   Write a file for each input, instead of printing
  -f, --format <format>    esm (default), or json
  -m, --source-map         Add source maps
      --memo               Reuse the vnodes whose inputs did not change
      --strip-with         With json: function bodies for strict mode, as esm always has

Options of check:
      --json               Print the findings as JSON
      --strict             Fail on tips too
      --pages              Check the templates in HTML pages, as the browser will parse them
      --root <selector>    With --pages: the elements that Vue mounts on; #app by default

Options of every command:
      --vue-version <2.x>  The Vue that will run the code; by default, that of each file's project
      --ts                 Accept TypeScript (isTS), as a ts or tsx script does by itself
      --ssr                Compile for server rendering
      --whitespace <mode>  preserve (default), or condense
      --comments           Keep comments
      --delimiters <pair>  The marks of an interpolation, with a space between: '[[ ]]'
      --stdin-name <name>  What to call standard input; .vue or .html says what it is
  -h, --help               Show this text
  -v, --version            Show the version

Exit code: 0 if all is well, 1 if a template has errors, 2 if the command line is
wrong or a file cannot be read or written.

Examples:
  vtw check src
  vtw check --pages --root '#shop' 'public/**/*.html'
  vtw compile src --out-dir build/templates --source-map
  echo '<p>{{ greeting }}</p>' | vtw compile
`

const COMMON_OPTIONS = {
  'vue-version': { type: 'string' },
  ts: { type: 'boolean' },
  ssr: { type: 'boolean' },
  whitespace: { type: 'string' },
  comments: { type: 'boolean' },
  delimiters: { type: 'string' },
  'stdin-name': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

const COMMAND_OPTIONS = {
  compile: {
    'out-dir': { type: 'string', short: 'o' },
    format: { type: 'string', short: 'f' },
    'source-map': { type: 'boolean', short: 'm' },
    'strip-with': { type: 'boolean' },
    memo: { type: 'boolean' },
  },
  ast: {},
  check: {
    json: { type: 'boolean' },
    strict: { type: 'boolean' },
    pages: { type: 'boolean' },
    root: { type: 'string', multiple: true },
  },
} as const

const OPTIONS = { ...COMMON_OPTIONS, ...COMMAND_OPTIONS.compile, ...COMMAND_OPTIONS.check }

const WHITESPACE_MODES = ['preserve', 'condense'] as const

export type CommandName = keyof typeof COMMAND_OPTIONS

export interface Settings {
  command: CommandName
  paths: string[]
  stdinName?: string
  compilerOptions: CompilerOptions & { outputSourceRange: true }
  ssr: boolean
  outDir?: string
  format: 'esm' | 'json'
  sourceMap: boolean
  stripWith: boolean
  json: boolean
  strict: boolean
  pages: boolean
  /** A list of selectors. */
  root: string
}

export const withOptions = (settings: Settings, options: CompilerOptions): Settings => ({
  ...settings,
  compilerOptions: { ...settings.compilerOptions, ...options, outputSourceRange: true },
})

export class UsageError extends Error {}

function oneOf<Choice extends string>(
  what: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice
  throw new UsageError(`"${value}" is not a ${what}. Use one of: ${choices.join(', ')}.`)
}

function readDelimiters(text: string): string[] {
  const pair = text.trim().split(/\s+/)
  if (pair.length === 2) return pair
  throw new UsageError(`--delimiters needs two marks with a space between them, such as '[[ ]]'.`)
}

function checkVueVersion(version: string | undefined): string | undefined {
  try {
    if (version !== undefined) readVueVersion(version)
    return version
  } catch {
    throw new UsageError(
      `--vue-version needs a release of Vue 2, such as 2.6.10, not "${version}".`,
    )
  }
}

function split(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true })
  } catch (error) {
    // A shell takes the # of a selector for the start of a comment.
    if (args.at(-1) === '--root')
      throw new UsageError(`--root needs a selector, in quotes: --root '#app'.`)
    // What follows the first sentence is about positional arguments, and rarely the cause.
    throw new UsageError(`${(error as Error).message.split(/\.\s|\.$/)[0]}.`)
  }
}

export function readArguments(args: string[]): Settings | 'help' | 'version' {
  const { values, positionals } = split(args)
  const [name, ...paths] = positionals
  if (values.help || name === 'help') return 'help'
  if (values.version) return 'version'
  if (name === undefined) throw new UsageError('Name a command: compile, ast or check.')
  const command = oneOf('command', name, Object.keys(COMMAND_OPTIONS) as CommandName[])
  for (const option of Object.keys(values)) {
    if (!(option in COMMON_OPTIONS || option in COMMAND_OPTIONS[command]))
      throw new UsageError(`vtw ${command} has no option --${option}.`)
  }
  if (values['out-dir'] === '') throw new UsageError('--out-dir is empty. Name a folder.')
  if (values.root?.some((root) => !root.trim()))
    throw new UsageError(`--root is empty. Name a selector, in quotes: --root '#app'.`)
  return {
    command,
    paths,
    stdinName: values['stdin-name'],
    compilerOptions: {
      outputSourceRange: true,
      vueVersion: checkVueVersion(values['vue-version']),
      whitespace: oneOf('white space mode', values.whitespace ?? 'preserve', WHITESPACE_MODES),
      isTS: values.ts,
      comments: values.comments,
      memo: values.memo,
      delimiters: values.delimiters === undefined ? undefined : readDelimiters(values.delimiters),
    },
    ssr: values.ssr ?? false,
    outDir: values['out-dir'],
    format: oneOf('format', values.format ?? 'esm', ['esm', 'json']),
    sourceMap: values['source-map'] ?? false,
    stripWith: values['strip-with'] ?? false,
    json: values.json ?? false,
    strict: values.strict ?? false,
    pages: values.pages ?? values.root !== undefined,
    root: values.root?.join(', ') ?? '#app',
  }
}
