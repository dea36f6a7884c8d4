<script setup lang="ts">
import { computed } from 'vue'
import type { Report } from '../analysis/analyze'
import type { Finding } from '../analysis/findings'
import AppIcon from '../components/AppIcon.vue'
import { clip, placeOf } from '../components/labels'
import { isAboutFile } from '../state/files'
import { t } from '../state/preferences'
import { notice } from '../state/session'
import { describeFinding } from '../text/describe-finding'

const LISTED = 50

const props = defineProps<{ report: Report }>()
defineEmits<{ (event: 'choose', finding: Finding): void }>()

const listed = computed(() => props.report.findings.slice(0, LISTED))
const unlisted = computed(() => props.report.findings.length - LISTED)
</script>

<template>
  <ul v-if="listed.length > 0" class="findings" :aria-label="t.template.findings">
    <li v-for="(finding, index) in listed" :key="index">
      <button @click="$emit('choose', finding)">
        <span class="badge" :class="finding.severity">{{ t.template[finding.severity] }}</span>
        <span class="code muted place">{{ placeOf(report.text, finding.start).join(':') }}</span>
        <span>
          {{ clip(describeFinding(finding, t), 500) }}
          <span class="code muted">{{ finding.code }}</span>
        </span>
      </button>
    </li>
    <li v-if="unlisted > 0" class="pane-footer">{{ t.template.more(unlisted) }}</li>
  </ul>
  <p v-else-if="isAboutFile(notice)" class="pane-footer">{{ t.template.notOpened }}</p>
  <p v-else-if="report.nodes.start.length === 0" class="pane-footer">{{ t.template.nothing }}</p>
  <p v-else class="pane-footer"><AppIcon name="check" class="good" />{{ t.template.clean }}</p>
</template>

<style scoped>
.findings {
  max-height: 17dvh;
  margin: 0;
  padding: 4px 0;
  overflow: auto;
  border-top: 1px solid var(--line);
  list-style: none;
}
button {
  align-items: baseline;
  justify-content: start;
  width: 100%;
  height: auto;
  padding: 4px 14px;
  border: 0;
  border-radius: 0;
  font-weight: 400;
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;
  outline-offset: -2px;
}
.place {
  flex: none;
}
.code {
  font-size: 11px;
  white-space: nowrap;
}
</style>
