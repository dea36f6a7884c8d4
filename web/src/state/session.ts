// The workspace that this tab shows.
import { reactive, ref, shallowRef, watch } from 'vue'
import type { en } from '../text/en'
import { copyOf, EMPTY_WORKSPACE, type Workspace } from './workspace'

export const workspace = reactive(copyOf(EMPTY_WORKSPACE))

/** Counts the workspaces that were opened, for what must start afresh with each. */
export const opening = ref(0)

/** The workspace came from a link, and the user has not yet agreed to run it. */
export const needsConsent = ref(false)

export type Notice = keyof typeof en.notices

/** About the user's last action. The next edit or workspace ends it. */
export const notice = shallowRef<Notice | null>(null)

/** A link's template that the user wrote over without running it. */
let overwritten = ''

export function showWorkspace(next: Workspace, isForeign: boolean): void {
  overwritten = ''
  needsConsent.value = isForeign
  notice.value = null
  Object.assign(workspace, copyOf(next))
  opening.value++
}

/** To be called before all of the template is replaced: it is then no longer a link's or a file's. */
export function disownTemplate(): void {
  if (needsConsent.value) overwritten = workspace.template.trim()
  needsConsent.value = false
  workspace.fileName = ''
}

// Undo can bring the link's template back.
watch(
  () => workspace.template,
  (template) => {
    if (!overwritten || !template.includes(overwritten)) return
    overwritten = ''
    needsConsent.value = true
  },
  { flush: 'sync' },
)
