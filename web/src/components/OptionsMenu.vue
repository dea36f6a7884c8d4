<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../state/preferences'
import { workspace } from '../state/session'
import { DEFAULT_OPTIONS, EXAMPLE_SCOPE_ID, isSameOptions } from '../state/workspace'
import PopoverMenu from './PopoverMenu.vue'
import RichText from './RichText.vue'
import SegmentedChoice from './SegmentedChoice.vue'

const SWITCHES = [
  'memo',
  'isTS',
  'optimize',
  'comments',
  'shouldDecodeNewlines',
  'shouldDecodeNewlinesForHref',
  'functional',
] as const

const isChanged = computed(() => !isSameOptions(workspace.options, DEFAULT_OPTIONS))

function reset(): void {
  workspace.options = { ...DEFAULT_OPTIONS }
}
</script>

<template>
  <PopoverMenu name="options" :title="t.options.title" :is-marked="isChanged">
    <div class="option">
      <span><b>whitespace</b>{{ t.options.whitespace }}</span>
      <SegmentedChoice
        v-model="workspace.options.whitespace"
        name="whitespace"
        label="whitespace"
        :choices="t.options.whitespaceModes"
      />
    </div>
    <label v-for="name in SWITCHES" :key="name" class="option">
      <span
        ><b>{{ name }}</b
        ><RichText :text="t.options[name]"
      /></span>
      <input v-model="workspace.options[name]" type="checkbox" />
    </label>
    <div class="option">
      <span><b>delimiters</b>{{ t.options.delimiters }}</span>
      <input
        v-model="workspace.options.openDelimiter"
        type="text"
        size="3"
        :placeholder="DEFAULT_OPTIONS.openDelimiter"
        :aria-label="t.options.openDelimiter"
      />
      <input
        v-model="workspace.options.closeDelimiter"
        type="text"
        size="3"
        :placeholder="DEFAULT_OPTIONS.closeDelimiter"
        :aria-label="t.options.closeDelimiter"
      />
    </div>
    <label class="option">
      <span><b>scopeId</b>{{ t.options.scopeId }}</span>
      <input
        v-model="workspace.options.scopeId"
        type="text"
        size="12"
        :placeholder="EXAMPLE_SCOPE_ID"
      />
    </label>
    <button class="reset" @click="reset">{{ t.options.reset }}</button>
  </PopoverMenu>
</template>

<style scoped>
.option {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 9px 0;
  border-bottom: 1px solid var(--line);
}
.option > span {
  flex: 1;
  color: var(--muted);
  font-size: 12px;
}
b {
  display: block;
  color: var(--text);
  font: 600 12.5px/1.6 var(--mono);
}
.reset {
  margin-top: 12px;
}
</style>
