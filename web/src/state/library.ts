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

/** Records that storage refused, by id. They last as long as the page. */
export const unstored = shallowRef(new Map<string, string>())
export const lastWrittenId = shallowRef(load(LAST_WRITTEN))

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)

function storeWhatFits(records: Map<string, string>): void {
  unstored.value = new Map([...records].filter(([id, text]) => !save(RECORD + id, text)))
}

export function storeEntry({ id, ...draft }: Entry): void {
  storeWhatFits(new Map(unstored.value).set(id, writeDraft(draft)))
}

export function removeEntry(id: string): void {
  remove(RECORD + id)
  if (lastWrittenId.value === id) lastWrittenId.value = null
  storeWhatFits(new Map([...unstored.value].filter(([other]) => other !== id)))
}

/** Null if there is no such record, or it cannot be read. */
export function loadEntry(id: string): Entry | null {
  const text = unstored.value.get(id) ?? load(RECORD + id)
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

/** The plain address opens the workspace whose text was written last. */
export function markWritten(id: string): void {
  lastWrittenId.value = id
  save(LAST_WRITTEN, id)
}

export const lastWritten = (): Entry | null => loadEntry(lastWrittenId.value ?? '')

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
