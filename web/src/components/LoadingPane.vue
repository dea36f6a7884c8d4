<script setup lang="ts">
import { onBeforeUnmount, ref } from 'vue'
import { t } from '../state/preferences'

const PATIENCE_MS = 8000

/** Set once the download has failed, to the browser's words for that. */
defineProps<{ failure?: string }>()

const isSlow = ref(false)
const timer = setTimeout(() => (isSlow.value = true), PATIENCE_MS)
onBeforeUnmount(() => clearTimeout(timer))

const reload = (): void => location.reload()
</script>

<template>
  <div class="empty" :role="failure ? 'alert' : 'status'">
    <p v-if="failure">
      {{ t.notLoaded }} <code lang="en">{{ failure }}</code>
    </p>
    <template v-else>
      <progress :aria-label="t.loading"></progress>
      <p>{{ isSlow ? t.stalled : t.loading }}</p>
    </template>
    <!-- A browser remembers a module that failed, so only a reload asks for it again. -->
    <button v-if="failure || isSlow" @click="reload">{{ t.reload }}</button>
  </div>
</template>
