// Users' options, read once into a form that later changes to them cannot touch.
import { BindingAt, C, ContextAt } from '../../build/generated/layout'
import { readDelimiters, writeDelimiters } from './delimiters'
import type { Job } from './engine/job'
import { setInt } from './engine/memory'
import { hasOwn, provides } from './own'
import { writeMap } from './tree/write-records'
import { writeStaticKeys } from './tree/fields'
import type { Bindings, CompilerOptions } from './types'

export interface Settings {
  /** Of the OPTION_ constants. */
  flags: number
  delimiters: readonly [string, string] | undefined
  scopeId: string | undefined
  filename: string | undefined
  bindings: [name: string, kind: number][] | undefined
  staticKeys: string[] | undefined
  /** The options themselves, if any of them may hold a hook. */
  withHooks: CompilerOptions | undefined
}

const BINDING_KINDS = new Map<unknown, number>([
  ['setup-const', C.BINDING_CONST],
  ['setup-reactive-const', C.BINDING_REACTIVE_CONST],
  ['setup-let', C.BINDING_LET],
  ['setup-ref', C.BINDING_REF],
  ['setup-maybe-ref', C.BINDING_MAYBE_REF],
])

export function setBindings(settings: Settings, bindings: Bindings | undefined): void {
  settings.flags &= ~C.OPTION_SCRIPT_SETUP
  settings.bindings = undefined
  if (!bindings || (hasOwn(bindings, '__isScriptSetup') && bindings.__isScriptSetup === false))
    return
  settings.flags |= C.OPTION_SCRIPT_SETUP
  settings.bindings = Object.entries(bindings)
    .filter(([, type]) => typeof type === 'string' && type.startsWith('setup'))
    .map(([name, type]) => [name, BINDING_KINDS.get(type) ?? C.BINDING_OTHER_SETUP])
}

/** The flags that an option sets. */
function flagsFor(key: string, value: unknown): number {
  if (value === false) {
    if (key === 'optimize') return C.OPTION_NO_OPTIMIZE
    if (key === 'preserveWhitespace') return C.OPTION_DROP_BLANK_TEXT
  }
  if (!value) return key === 'expectHTML' ? C.OPTION_NO_IMPLIED_END_TAGS : 0
  switch (key) {
    case 'outputSourceRange':
      return C.OPTION_RANGES | C.OPTION_TRACE
    case 'whitespace':
      return value === 'condense' ? C.OPTION_CONDENSE : 0
    case 'comments':
      return C.OPTION_COMMENTS
    case 'shouldDecodeNewlines':
      return C.OPTION_DECODE_NEWLINES
    case 'shouldDecodeNewlinesForHref':
      return C.OPTION_DECODE_NEWLINES_FOR_HREF
    case 'stripWith':
      return C.OPTION_STRIP_WITH
    case 'functional':
      return C.OPTION_FUNCTIONAL
    case 'sourceMap':
      return C.OPTION_SOURCE_MAP | C.OPTION_TRACE
    default:
      return 0
  }
}

function readOption(settings: Settings, options: CompilerOptions, key: string): void {
  const value: unknown = options[key as keyof CompilerOptions]
  switch (key) {
    case 'delimiters':
      if (value) settings.delimiters = readDelimiters(value)
      break
    case 'scopeId':
    case 'filename':
      if (value) settings[key] = String(value)
      break
    case 'bindings':
      setBindings(settings, value as Bindings | undefined)
      break
    case 'staticKeys':
      settings.flags |= C.OPTION_OWN_STATIC_KEYS
      settings.staticKeys = String(value || '').split(',')
      break
    case 'modules':
    case 'directives':
      if (value) settings.withHooks = options
      break
    case 'isReservedTag':
    case 'isUnaryTag':
    case 'isPreTag':
    case 'canBeLeftOpenTag':
    case 'mustUseProp':
    case 'getTagNamespace':
      settings.withHooks = options
      break
    default:
      settings.flags |= flagsFor(key, value)
  }
}

/** `flags` are set besides those that the options ask for. */
export function readSettings(options: CompilerOptions | null | undefined, flags = 0): Settings {
  const settings: Settings = {
    flags,
    delimiters: undefined,
    scopeId: undefined,
    filename: undefined,
    bindings: undefined,
    staticKeys: undefined,
    withHooks: undefined,
  }
  // Not an error: `templates.map(compile)` passes an index here, and works with the reference.
  if (!options || typeof options !== 'object') return settings
  for (const key in options)
    if (hasOwn(options, key) || provides(options, key)) readOption(settings, options, key)
  // The newer option wins over the older.
  if (
    settings.flags & C.OPTION_DROP_BLANK_TEXT &&
    provides(options, 'whitespace') &&
    options.whitespace
  )
    settings.flags &= ~C.OPTION_DROP_BLANK_TEXT
  return settings
}

function writeBindings(job: Job, bindings: [string, number][]): void {
  writeMap(job, job.ctx + ContextAt.bindings, bindings, ([name, kind]) => {
    const binding = job.allocate(BindingAt.SIZE)
    job.writeString(binding, name)
    setInt(binding + BindingAt.kind, kind)
    return binding
  })
}

export function writeSettings(job: Job, settings: Settings): void {
  const { ctx } = job
  setInt(ctx + ContextAt.flags, settings.flags)
  if (settings.delimiters) writeDelimiters(job, settings.delimiters)
  if (settings.scopeId && settings.flags & C.OPTION_SSR)
    job.writeString(ctx + ContextAt.scope_id, settings.scopeId)
  if (settings.bindings) writeBindings(job, settings.bindings)
  if (settings.staticKeys) writeStaticKeys(ctx + ContextAt.static_keys, settings.staticKeys)
}
