<script setup lang="ts">
import { onBeforeUpdate, onUpdated, ref } from 'vue'

defineProps<{
  title: string
  /** The pane's place in the compiler's pipeline. */
  stage?: number
  /** The control inside bears the title as its name, so the pane is not a region of that name too. */
  unnamed?: boolean
}>()

const pane = ref<HTMLElement>()
let hadFocus = false

// When a pressed button goes away, the keyboard goes on from its pane.
onBeforeUpdate(() => (hadFocus = pane.value?.contains(document.activeElement) ?? false))
onUpdated(() => {
  if (hadFocus && document.activeElement === document.body)
    pane.value!.focus({ preventScroll: true })
})
</script>

<template>
  <section ref="pane" class="pane" tabindex="-1" :aria-label="unnamed ? undefined : title">
    <div class="bar">
      <span v-if="stage" class="stage" :data-stage="stage" aria-hidden="true"></span>
      <h2>{{ title }}</h2>
      <div class="tools"><slot name="tools"></slot></div>
    </div>
    <slot></slot>
  </section>
</template>

<style scoped>
.pane {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--surface);
  outline: none;
}
.bar,
.tools {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 8px;
}
.bar {
  min-height: 43px;
  padding: 7px 8px 7px 14px;
  border-bottom: 1px solid var(--line);
  flex: none;
}
.tools {
  margin-left: auto;
}
h2 {
  margin: 0;
  font-size: 13px;
  font-weight: 600;
}
.stage::before {
  content: attr(data-stage);
  display: block;
  width: 18px;
  border-radius: 50%;
  background: var(--accent-wash);
  color: var(--accent);
  font-size: 11px;
  font-weight: 650;
  line-height: 18px;
  text-align: center;
}

@media (max-width: 560px) {
  h2 {
    flex: 1 0 auto;
  }
  .tools {
    display: contents;
  }
}
</style>
