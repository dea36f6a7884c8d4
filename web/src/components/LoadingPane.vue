<script setup lang="ts">
import { onBeforeUnmount, ref } from 'vue'
import { t } from '../state/preferences'

const PATIENCE_MS = 8000

const isSlow = ref(false)
const timer = setTimeout(() => (isSlow.value = true), PATIENCE_MS)
onBeforeUnmount(() => clearTimeout(timer))

const reload = (): void => location.reload()
</script>

<template>
  <div class="empty" role="status">
    <progress :aria-label="t.loading"></progress>
    <p>{{ isSlow ? t.stalled : t.loading }}</p>
    <button v-if="isSlow" @click="reload">{{ t.reload }}</button>
  </div>
</template>
