// Ties the open workspace to its record and to the address. An example or a link gets a record with
// its first edit, and a tab never writes over what another has written.
import { computed, shallowRef, watch } from 'vue'
import { EXAMPLES, FIRST_SHOWN, isExampleName, type ExampleName } from '../text/examples'
import * as library from './library'
import { needsConsent, notice, showWorkspace, workspace } from './session'
import { NewerVersionError, readLink, writeLink } from './stored-format'
import { copyOf, EMPTY_WORKSPACE, isSameWork, type Workspace } from './workspace'

const SAVE_DELAY_MS = 250
// Firefox opens no address of more than 2^20 characters, and Chromium none of more than 2^21.
const LONGEST_LINK = 1_000_000
const LOCAL = '#local='
const EXAMPLE = '#example='

/** The record of the open workspace, as this tab last read or wrote it. */
export const openEntry = shallowRef<library.Entry | null>(null)

/** Another tab has deleted that record. */
export const isDeleted = computed(() => {
  void library.revision.value
  return openEntry.value !== null && !library.hasEntry(openEntry.value.id)
})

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
  // So that what waits for room does not hide another tab's version.
  library.storeWhatFits()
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

/** Under a new id, since the tab that deleted the old one may yet restore it. */
export function keepDeleted(): void {
  store({ ...openEntry.value!, id: library.newId(), savedAt: Date.now() })
}

/** If another tab went on from the same record, what this one shows moves to a record of its own. */
function followOtherTabs(): void {
  library.storeWhatFits()
  const known = openEntry.value
  const stored = known && library.loadEntry(known.id)
  if (!known || (stored && isSameWork(stored.workspace, known.workspace))) return
  const id = library.findEntry(known.workspace)?.id
  if (id || stored) store({ ...known, id: id ?? library.newId() })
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

/** Puts a link to the workspace in the address bar, and returns it. Rejects if it would not open. */
export async function makeLink(): Promise<string> {
  saveNow()
  const { href } = new URL(await writeLink(workspace), location.href)
  if (href.length > LONGEST_LINK) throw new RangeError('Too long for an address')
  replaceAddress(href)
  return href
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
  addEventListener('storage', followOtherTabs)
  addEventListener('pageshow', followOtherTabs)
  addEventListener('pagehide', saveNow)
  // A phone may end a hidden page without another event.
  document.addEventListener('visibilitychange', saveNow)
  addEventListener('beforeunload', (event) => {
    saveNow()
    if (library.unstored.value.size > 0 || isDeleted.value) event.preventDefault()
  })
}
