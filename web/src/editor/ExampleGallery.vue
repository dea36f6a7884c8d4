<script setup lang="ts">
import { computed } from 'vue'
import { openExample } from '../state/persistence'
import { t } from '../state/preferences'
import { EXAMPLE_NAMES, type ExampleName } from '../text/examples'

const props = defineProps<{ shown?: ExampleName }>()

const choice = computed({
  get: () => props.shown ?? '',
  set: (name) => openExample(name as ExampleName),
})
</script>

<template>
  <select v-model="choice" :aria-label="t.template.gallery">
    <option value="" disabled>{{ t.template.choose }}</option>
    <option v-for="name in EXAMPLE_NAMES" :key="name" :value="name">
      {{ t.examples[name][0] }}
    </option>
  </select>
</template>

<style scoped>
select {
  max-width: 190px;
}
</style>
