// Links and drafts, as docs/playground.md describes them. Every version must open for ever: a new
// field needs a default that keeps old records' meaning, and any other change a new version.
import { cleanText, DEFAULT_OPTIONS, TARGETS, WHITESPACE_MODES, type Workspace } from './workspace'

const VERSION = 1

export class NewerVersionError extends Error {}

export interface Draft {
  workspace: Workspace
  /** It came from a link, and the user has not yet agreed to run it. */
  needsConsent: boolean
  /** Milliseconds since 1970, or 0 if that is not known. */
  savedAt: number
}

type Fields = Record<string, unknown>

function checkVersion(version: unknown): void {
  if (typeof version === 'number' && version > VERSION) throw new NewerVersionError()
  if (version !== VERSION) throw new TypeError('No version')
}

/** The fields that `defaults` names. A missing one takes its default; a wrong type throws. */
function readFields<Shape extends object>(stored: Fields, defaults: Shape): Shape {
  const entries = Object.entries(defaults).map(([key, fallback]) => {
    const value = stored[key] ?? fallback
    if (typeof value !== typeof fallback) throw new TypeError(`Wrong type of ${key}`)
    return [key, value]
  })
  return Object.fromEntries(entries)
}

function readWorkspace(stored: Fields): Workspace {
  if (typeof stored.template !== 'string') throw new TypeError('No template')
  const fields = readFields(stored, {
    fileName: '',
    data: '{}',
    options: {},
    target: 'client' as Workspace['target'],
    formatted: true,
  })
  const options = readFields(fields.options, DEFAULT_OPTIONS)
  if (!TARGETS.includes(fields.target) || !WHITESPACE_MODES.includes(options.whitespace)) {
    throw new TypeError('Unknown choice')
  }
  return { ...fields, template: cleanText(stored.template), data: cleanText(fields.data), options }
}

export function writeDraft({ workspace, needsConsent, savedAt }: Draft): string {
  return JSON.stringify({ version: VERSION, ...workspace, needsConsent, savedAt })
}

/** Throws if the text is not a draft. */
export function readDraft(text: string): Draft {
  const stored = JSON.parse(text)
  checkVersion(stored.version)
  return {
    workspace: readWorkspace(stored),
    ...readFields(stored, { needsConsent: false, savedAt: 0 }),
  }
}

function pipe(input: BlobPart, stream: CompressionStream | DecompressionStream): Response {
  return new Response(new Blob([input]).stream().pipeThrough(stream))
}

/** The fragment of a link, with its `#`. */
export async function writeLink(workspace: Workspace): Promise<string> {
  const response = pipe(JSON.stringify(workspace), new CompressionStream('deflate'))
  const packed = new Uint8Array(await response.arrayBuffer())
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''))
  return `#v${VERSION}=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

/**
 * Rejects if the fragment is not a whole link: zlib's checksum notices a cut or a change. What
 * follows the link is skipped, since mail and chat programs take a sentence's end for part of it.
 */
export async function readLink(fragment: string): Promise<Workspace> {
  const [, version, payload = ''] = /^#v(\d+)=([\w-]*)/.exec(fragment) ?? []
  checkVersion(Number(version))
  const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'))
  const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0))
  return readWorkspace(await pipe(packed, new DecompressionStream('deflate')).json())
}
