<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../state/preferences'

const VIEWS = ['stages', 'steps', 'preview', 'race', 'live'] as const

const props = defineProps<{ value: string }>()
const emit = defineEmits<{ (event: 'input', view: string): void }>()
const tabs = ref<HTMLElement>()

function move(by: number): void {
  const index = (VIEWS.findIndex((view) => view === props.value) + by + VIEWS.length) % VIEWS.length
  emit('input', VIEWS[index])
  tabs.value?.querySelectorAll('button')[index].focus()
}
</script>

<template>
  <div
    ref="tabs"
    class="tabs"
    role="tablist"
    :aria-label="t.views.label"
    @keydown.left="move(-1)"
    @keydown.right="move(1)"
  >
    <button
      v-for="view in VIEWS"
      :id="`tab-${view}`"
      :key="view"
      role="tab"
      aria-controls="view"
      :aria-selected="view === value ? 'true' : 'false'"
      :tabindex="view === value ? 0 : -1"
      @click="emit('input', view)"
    >
      {{ t.views[view] }}
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  align-self: stretch;
}
button {
  flex: auto;
  height: auto;
  min-height: 40px;
  padding: 0 14px;
  border: 0;
  border-radius: 0;
  background: none;
  color: var(--muted);
  font-size: 13.5px;
  outline-offset: -4px;
}
button:hover {
  background: none;
  color: var(--text);
}
[aria-selected='true'] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}

@media (max-width: 560px) {
  button {
    padding: 0 4px;
    font-size: 13px;
  }
}
</style>
