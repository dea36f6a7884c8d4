// The user's workspaces, each in a record of its own. Only the user ever removes one.
import { shallowRef } from 'vue'
import { keysAfter, load, remove, save } from './storage'
import { readDraft, writeDraft, type Draft } from './stored-format'
import { isSameWork, type Workspace } from './workspace'

export interface Entry extends Draft {
  id: string
}

const RECORD = 'workspace:'
const LAST_WRITTEN = 'last-written'
/** The one record that the playground had before it kept several. */
const SINGLE_DRAFT = 'draft'
const UNREADABLE_DRAFT = 'unreadable-draft'

interface Unstored {
  text: string
  /** What storage held under its id when it was refused. */
  replaces: string | null
}

/** Records that storage refused, by id. They last as long as the page. */
export const unstored = shallowRef(new Map<string, Unstored>())
/** Changes whenever the records may have, in this tab or another. */
export const revision = shallowRef(0)
let unstoredMark: string | null = null

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)

/** Tries the refused records again. One that another tab has written over gets an id of its own. */
export function storeWhatFits(records = unstored.value): void {
  const left = new Map<string, Unstored>()
  for (const [wanted, { text, replaces }] of records) {
    const id = load(RECORD + wanted) === replaces ? wanted : newId()
    if (!save(RECORD + id, text)) left.set(id, { text, replaces: load(RECORD + id) })
  }
  unstored.value = left
  if (unstoredMark) markWritten(unstoredMark)
  revision.value++
}

export function storeEntry({ id, ...draft }: Entry): void {
  const { replaces } = unstored.value.get(id) ?? { replaces: load(RECORD + id) }
  storeWhatFits(new Map(unstored.value).set(id, { text: writeDraft(draft), replaces }))
}

/** Returns the entry as it was last saved, by any tab. */
export function removeEntry(id: string): Entry | null {
  const entry = loadEntry(id)
  remove(RECORD + id)
  storeWhatFits(new Map([...unstored.value].filter(([other]) => other !== id)))
  return entry
}

export const hasEntry = (id: string): boolean =>
  unstored.value.has(id) || load(RECORD + id) !== null

/** Null if there is no such record, or it cannot be read. */
export function loadEntry(id: string): Entry | null {
  const text = unstored.value.get(id)?.text ?? load(RECORD + id)
  try {
    return text === null ? null : { id, ...readDraft(text) }
  } catch {
    return null
  }
}

/** The latest first. */
export function listEntries(): Entry[] {
  const ids = new Set([...keysAfter(RECORD), ...unstored.value.keys()])
  return [...ids].flatMap((id) => loadEntry(id) ?? []).sort((a, b) => b.savedAt - a.savedAt)
}

export const findEntry = (workspace: Workspace): Entry | undefined =>
  listEntries().find((entry) => isSameWork(entry.workspace, workspace))

export function markWritten(id: string): void {
  unstoredMark = save(LAST_WRITTEN, id) ? null : id
}

/** What the plain address opens: the workspace whose text was written last, or the newest left. */
export function lastWritten(): Entry | null {
  const id = unstoredMark ?? load(LAST_WRITTEN)
  return id === null ? null : (loadEntry(id) ?? listEntries().at(0) ?? null)
}

/** Moves the single draft into the library. Returns false if it could not be read. */
export function adoptSingleDraft(): boolean {
  const text = load(SINGLE_DRAFT)
  if (text === null) return true
  let draft: Draft
  try {
    draft = readDraft(text)
  } catch {
    const key =
      load(UNREADABLE_DRAFT) === null ? UNREADABLE_DRAFT : `${UNREADABLE_DRAFT}:${newId()}`
    if (save(key, text)) remove(SINGLE_DRAFT)
    return false
  }
  const id = findEntry(draft.workspace)?.id ?? newId()
  storeEntry({ ...draft, id, savedAt: Date.now() })
  // A draft that stays for lack of room must not hide later work at each visit.
  const isMoved = !unstored.value.has(id)
  if (isMoved || !lastWritten()) markWritten(id)
  if (isMoved) remove(SINGLE_DRAFT)
  return true
}
