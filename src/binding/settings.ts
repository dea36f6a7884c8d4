// Users' options, read once into a form that later changes to them cannot touch.
import { BindingAt, C, ContextAt } from '../../build/generated/layout'
import { readDelimiters, writeDelimiters } from './delimiters'
import type { Job } from './engine/job'
import { setInt } from './engine/memory'
import { platform } from './engine/platform'
import { flagsFor } from './option-flags'
import { hasOwn, property, provides } from './own'
import { writeMap } from './tree/write-records'
import { writeStaticKeys } from './tree/fields'
import type { Bindings, CompilerOptions } from './types'
import { NEWEST_VUE, readVueVersion } from './vue-version'

export interface Settings {
  /** Of the OPTION_ constants. */
  flags: number
  /** See `readVueVersion`. */
  vueVersion: number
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

function readOption(settings: Settings, options: CompilerOptions, key: string): void {
  const value: unknown = options[key as keyof CompilerOptions]
  switch (key) {
    case 'delimiters':
      if (value) settings.delimiters = readDelimiters(value)
      break
    case 'vueVersion':
      if (value !== undefined && value !== null) settings.vueVersion = readVueVersion(value)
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
      settings.flags |= flagsFor(options, key)
  }
}

let lastInstalled: [text: string | undefined, version: number] = [undefined, NEWEST_VUE]

function defaultVueVersion(filename: string | undefined): number {
  const text = platform.installedVue?.(filename)
  if (text !== lastInstalled[0]) lastInstalled = [text, text ? readVueVersion(text) : NEWEST_VUE]
  return lastInstalled[1]
}

/** `flags` are set besides those that the options ask for, and `filename` wins over theirs. */
export function readSettings(
  options: CompilerOptions | null | undefined,
  flags = 0,
  filename?: string,
): Settings {
  const settings: Settings = {
    flags,
    vueVersion: 0,
    delimiters: undefined,
    scopeId: undefined,
    filename: undefined,
    bindings: undefined,
    staticKeys: undefined,
    withHooks: undefined,
  }
  // Not an error: `templates.map(compile)` passes an index here, and works with the reference.
  if (options && typeof options === 'object')
    for (const key in options)
      if (hasOwn(options, key) || provides(options, key)) readOption(settings, options, key)
  if (filename) settings.filename = filename
  settings.vueVersion ||= defaultVueVersion(settings.filename)
  // Vue 2.5 has no `whitespace` option to win over this one.
  if (
    settings.vueVersion < C.VUE_WHITESPACE_OPTION &&
    property(Object(options), 'preserveWhitespace') === false
  )
    settings.flags |= C.OPTION_DROP_BLANK_TEXT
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
  setInt(ctx + ContextAt.vue_version, settings.vueVersion)
  if (settings.delimiters) writeDelimiters(job, settings.delimiters)
  if (settings.scopeId && settings.flags & C.OPTION_SSR)
    job.writeString(ctx + ContextAt.scope_id, settings.scopeId)
  if (settings.bindings) writeBindings(job, settings.bindings)
  if (settings.staticKeys) writeStaticKeys(ctx + ContextAt.static_keys, settings.staticKeys)
}
