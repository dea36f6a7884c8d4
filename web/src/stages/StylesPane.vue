<script setup lang="ts">
import { cssLanguage } from '@codemirror/lang-css'
import { ref, watch } from 'vue'
import { difference } from '../analysis/text-changes'
import CopyButton from '../components/CopyButton.vue'
import PaneFrame from '../components/PaneFrame.vue'
import { useEditor } from '../editor/use-editor'
import { t } from '../state/preferences'
import type { ScopedCss } from '../analysis/scoped-css'

const props = defineProps<{ css: ScopedCss }>()

const host = ref<HTMLElement>()
const text = (): string => props.css.text
const view = useEditor({ host, label: () => t.value.styles.title, text, extensions: cssLanguage })

watch(text, (after, before) => view.dispatch({ changes: difference(before, after) }))
</script>

<template>
  <PaneFrame :title="t.styles.title" unnamed>
    <template #tools><CopyButton class="quiet" :label="t.styles.copy" :text="text" /></template>
    <div ref="host" class="editor"></div>
    <p v-if="css.leftOut.length > 0" class="pane-footer">
      <span
        >{{ t.styles.leftOut }} <code lang="en">{{ css.leftOut.join(' ') }}</code></span
      >
    </p>
  </PaneFrame>
</template>
