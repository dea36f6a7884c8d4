<!-- A component, so that a line which an edit leaves alone is not rendered again. -->
<script setup lang="ts">
import { computed } from 'vue'
import { colorJson, type Fold } from './json-colors'

const props = defineProps<{ text: string; fold?: Fold }>()

const pieces = computed(() => {
  const { text, fold } = props
  const rest = fold ? [{ text: fold.summary, className: 'summary' }, ...colorJson(fold.closer)] : []
  return [...colorJson(text), ...rest]
})
</script>

<template>
  <span class="code" :class="{ closer: /^[\]}]/.test(text) }">
    <span v-for="(piece, index) in pieces" :key="index" :class="piece.className">{{
      piece.text
    }}</span>
  </span>
</template>

<style scoped>
.closer {
  margin-left: -16px;
}
.summary {
  margin: 0 3px;
  padding: 0 5px;
  border-radius: 4px;
  background: var(--page);
  color: var(--muted);
}
</style>
