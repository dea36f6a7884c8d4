<script setup lang="ts">
import { computed } from 'vue'
import type { Report } from '../analysis/analyze'
import { clip } from '../components/labels'
import { t } from '../state/preferences'
import { select } from '../state/selection'
import { findLine } from './find-line'
import type { Problem } from './messages'

const props = defineProps<{ report: Report; problems: Problem[] }>()

const listed = computed(() => {
  const { text, runnable } = props.report
  return props.problems.map(({ kind, detail, place }) => ({
    message: t.value.preview.problems[kind](clip(detail, 400)),
    line: place && runnable && findLine(text, runnable, place),
  }))
})

function showLine(line: number): void {
  const lines = props.report.text.split('\n', line)
  const end = lines.join('\n').length
  select(null, { node: -1, source: { start: end - (lines.at(-1)?.trimStart().length ?? 0), end } })
}
</script>

<template>
  <div class="problems" role="alert" tabindex="0">
    <p v-for="({ message, line }, index) in listed" :key="index">
      <button v-if="line" @click="showLine(line)">{{ t.preview.line(line) }}</button>
      {{ message }}
    </p>
  </div>
</template>

<style scoped>
button {
  height: 24px;
  margin-right: 4px;
}
</style>
