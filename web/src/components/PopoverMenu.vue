<!-- A button of the header, and the panel that it opens. -->
<script setup lang="ts">
import { ref } from 'vue'
import AppIcon from './AppIcon.vue'

defineProps<{ name: string; title: string; isMarked?: boolean }>()
const emit = defineEmits<{ (event: 'toggle', isOpen: boolean): void }>()

const panel = ref<HTMLElement>()
const close = (): void => panel.value!.hidePopover()
const onToggle = ({ newState }: ToggleEvent): void => emit('toggle', newState === 'open')

function closeIfLeft({ currentTarget, relatedTarget }: FocusEvent): void {
  if (relatedTarget && !(currentTarget as Node).contains(relatedTarget as Node)) close()
}
</script>

<template>
  <div @focusout="closeIfLeft">
    <button :popovertarget="name" class="quiet" :class="{ marked: isMarked }">
      <AppIcon :name="name" /><span class="wide-only">{{ title }}</span>
    </button>
    <div :id="name" ref="panel" popover role="group" :aria-label="title" @beforetoggle="onToggle">
      <slot :close="close"></slot>
    </div>
  </div>
</template>

<style scoped>
.marked::after {
  content: '';
  width: 6px;
  height: 6px;
  border-radius: 50%;
  background: var(--accent);
}
</style>
