<script setup lang="ts">
import { json } from '@codemirror/lang-json'
import { lineNumbers } from '@codemirror/view'
import { ref } from 'vue'
import { clip } from '../components/labels'
import PaneFrame from '../components/PaneFrame.vue'
import { useEditor } from '../editor/use-editor'
import { fileOf, readText } from '../state/files'
import { t } from '../state/preferences'
import { workspace } from '../state/session'

defineProps<{ problem?: string; givesProps: boolean; unused: string[] }>()

const host = ref<HTMLElement>()
const view = useEditor({
  host,
  label: () => t.value.preview.data,
  text: () => workspace.data,
  onEdit: (text) => (workspace.data = text),
  extensions: [lineNumbers(), json()],
})

/** As an edit, which can be undone. */
async function takeFile(event: DragEvent | ClipboardEvent): Promise<void> {
  const file = fileOf(event)
  if (!file) return
  event.preventDefault()
  event.stopPropagation()
  const insert = await readText(file)
  if (insert !== undefined)
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } })
}
</script>

<template>
  <PaneFrame
    :title="t.preview.data"
    unnamed
    @drop.capture.native="takeFile"
    @paste.capture.native="takeFile"
  >
    <div ref="host" class="editor"></div>
    <p v-if="problem" class="problems" role="alert">{{ problem }}</p>
    <p v-else-if="givesProps" class="pane-footer">
      {{ t.preview.asProps(clip(unused.join(', '), 200)) }}
    </p>
  </PaneFrame>
</template>
