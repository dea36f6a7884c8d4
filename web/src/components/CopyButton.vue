<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../state/preferences'
import { notice, type Notice } from '../state/session'
import AppIcon from './AppIcon.vue'

const CONFIRMATION_MS = 1800

const props = defineProps<{
  label: string
  text: () => string | Promise<string>
  doneLabel?: string
  icon?: string
  /** What to say if `text` rejects. */
  refusal?: Notice
}>()
const isDone = ref(false)

async function copy(): Promise<void> {
  const text = Promise.resolve(props.text())
  try {
    // Safari wants the write to start during the click, before the text is ready.
    const blob = text.then((value) => new Blob([value], { type: 'text/plain' }))
    await Promise.all([
      blob,
      navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]),
    ])
    if (notice.value === 'notCopied') notice.value = null
    isDone.value = true
    setTimeout(() => (isDone.value = false), CONFIRMATION_MS)
  } catch {
    notice.value = await text.then(
      (): Notice => 'notCopied',
      () => props.refusal ?? 'notCopied',
    )
  }
}
</script>

<template>
  <button @click="copy">
    <AppIcon :name="isDone ? 'check' : (icon ?? 'copy')" />
    <span class="wide-only" aria-live="polite">{{ isDone ? (doneLabel ?? t.copied) : label }}</span>
  </button>
</template>
