// Ties the open workspace to its record and to the address. An example or a link gets a record with
// its first edit, and a tab never writes over what another has written.
import { shallowRef, watch } from 'vue'
import { EXAMPLES, FIRST_SHOWN, isExampleName, type ExampleName } from '../text/examples'
import * as library from './library'
import { needsConsent, notice, showWorkspace, workspace } from './session'
import { NewerVersionError, readLink, writeLink } from './stored-format'
import { cleanText, copyOf, EMPTY_WORKSPACE, isSameWork, type Workspace } from './workspace'

const SAVE_DELAY_MS = 250
const LOCAL = '#local='
const EXAMPLE = '#example='

/** The record of the open workspace, as this tab last read or wrote it. */
export const openEntry = shallowRef<library.Entry | null>(null)

/** The open workspace before the edits that are not saved yet. */
let unedited: Workspace = EMPTY_WORKSPACE
let pendingSave: number | undefined

const replaceAddress = (fragment: string): void => history.replaceState(null, '', fragment)

function store(entry: library.Entry): void {
  library.storeEntry((openEntry.value = entry))
  if (location.hash !== LOCAL + entry.id) replaceAddress(LOCAL + entry.id)
}

function isChangedElsewhere({ id, workspace: known }: library.Entry): boolean {
  const stored = library.loadEntry(id)
  return !stored || !isSameWork(stored.workspace, known)
}

/** Stores the edits, and returns the entry if there were any. */
function saveEdits(): library.Entry | undefined {
  clearTimeout(pendingSave)
  const known = openEntry.value
  const isUnchanged = known
    ? JSON.stringify(workspace) === JSON.stringify(unedited) &&
      needsConsent.value === known.needsConsent
    : isSameWork(workspace, unedited)
  if (isUnchanged) return
  const id = known && !isChangedElsewhere(known) ? known.id : library.newId()
  const isWritten = workspace.template !== unedited.template || workspace.data !== unedited.data
  unedited = copyOf(workspace)
  openEntry.value = {
    id,
    workspace: unedited,
    needsConsent: needsConsent.value,
    savedAt: Date.now(),
  }
  library.storeEntry(openEntry.value)
  if (isWritten) library.markWritten(id)
  return openEntry.value
}

export function saveNow(): void {
  const saved = saveEdits()
  if (saved && location.hash !== LOCAL + saved.id) replaceAddress(LOCAL + saved.id)
}

/** Another tab went on from the same record, so what this one shows moves to a record of its own. */
function keepOwnVersion(): void {
  const known = openEntry.value
  const stored = known && library.loadEntry(known.id)
  if (stored && !isSameWork(stored.workspace, known.workspace)) {
    store({ ...known, id: library.findEntry(known.workspace)?.id ?? library.newId() })
  }
}

function show(next: Workspace, isForeign: boolean, entry: library.Entry | null = null): void {
  saveEdits()
  openEntry.value = entry
  showWorkspace(next, isForeign)
  unedited = copyOf(workspace)
}

const showEntry = (entry: library.Entry): void => show(entry.workspace, entry.needsConsent, entry)

function showExample(name: ExampleName): void {
  const { template, data = {}, target = 'client', options } = EXAMPLES[name]
  const next = { template, target, data: JSON.stringify(data, null, 2), fileName: '' }
  const { formatted } = workspace
  show({ ...next, formatted, options: { ...EMPTY_WORKSPACE.options, ...options } }, false)
}

/** Back returns to the workspace before, unless that was an example as it came. */
function goTo(fragment: string): void {
  saveNow()
  if (location.hash.startsWith(EXAMPLE)) replaceAddress(fragment)
  else if (location.hash !== fragment) history.pushState(null, '', fragment)
}

export function openExample(name: ExampleName): void {
  goTo(EXAMPLE + name)
  showExample(name)
}

export function openSaved(id: string): void {
  goTo(LOCAL + id)
  const entry = library.loadEntry(id)
  if (entry) showEntry(entry)
  else notice.value = 'unknownWorkspace'
}

export function openNew(next = EMPTY_WORKSPACE): void {
  saveNow()
  const id = library.findEntry(next)?.id ?? library.newId()
  library.storeEntry({ id, workspace: next, needsConsent: false, savedAt: Date.now() })
  if (next.template) library.markWritten(id)
  openSaved(id)
}

async function readText(file: File): Promise<string> {
  const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer())
  // UTF-16 without a BOM passes for UTF-8 with many zeros.
  if (text.includes('\0')) throw new TypeError('Not UTF-8')
  return cleanText(text)
}

/** Opens a file as a new workspace, with the present data and options. */
export const openFile = (file: File): Promise<void> =>
  readText(file).then(
    (template) => openNew({ ...copyOf(workspace), template, fileName: file.name }),
    () => void (notice.value = 'unreadableFile'),
  )

/** Puts a link to the workspace in the address bar, and returns it. */
export async function makeLink(): Promise<string> {
  saveNow()
  replaceAddress(await writeLink(workspace))
  return location.href
}

function showLastWritten(): void {
  const entry = library.lastWritten()
  if (entry) showEntry(entry)
  else showExample(FIRST_SHOWN)
}

async function showLink(fragment: string): Promise<void> {
  const linked = await readLink(fragment)
  // The user's own link, as after Share and a reload, is the user's own workspace.
  const own = library.findEntry(linked) ?? null
  if (location.hash === fragment) show(linked, own?.needsConsent ?? true, own)
}

/** Shows what the address names. If it names nothing, the page stays as it is and says why. */
async function followAddress(): Promise<void> {
  // The address is no longer that of the edits.
  saveEdits()
  const { hash } = location
  const name = hash.slice(hash.indexOf('=') + 1)
  if (!hash) {
    showLastWritten()
    replaceAddress(openEntry.value ? LOCAL + openEntry.value.id : EXAMPLE + FIRST_SHOWN)
  } else if (hash.startsWith(LOCAL)) {
    openSaved(name)
  } else if (hash.startsWith(EXAMPLE) && isExampleName(name)) {
    showExample(name)
  } else {
    await showLink(hash).catch((error) => {
      notice.value = error instanceof NewerVersionError ? 'newerLink' : 'damagedLink'
    })
  }
}

function onChange(): void {
  if (!isSameWork(workspace, unedited)) notice.value = null
  clearTimeout(pendingSave)
  // The first edit changes the address, which a reload straight after it must find.
  const known = openEntry.value
  if (known && location.hash === LOCAL + known.id)
    pendingSave = window.setTimeout(saveNow, SAVE_DELAY_MS)
  else saveNow()
}

export async function startPersistence(): Promise<void> {
  const isDraftRead = library.adoptSingleDraft()
  showLastWritten()
  await followAddress()
  if (!isDraftRead) notice.value ??= 'unreadableDraft'
  watch([workspace, needsConsent], onChange)
  addEventListener('hashchange', followAddress)
  addEventListener('storage', keepOwnVersion)
  addEventListener('pageshow', keepOwnVersion)
  addEventListener('pagehide', saveNow)
  // A phone may end a hidden page without another event.
  document.addEventListener('visibilitychange', saveNow)
  addEventListener('beforeunload', (event) => {
    saveNow()
    if (library.unstored.value.size > 0) event.preventDefault()
  })
}
