<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Report } from '../analysis/analyze'
import AppIcon from '../components/AppIcon.vue'
import { clip, literal, placeOf } from '../components/labels'
import LoadingPane from '../components/LoadingPane.vue'
import PaneFrame from '../components/PaneFrame.vue'
import RichText from '../components/RichText.vue'
import { t } from '../state/preferences'
import { isCompiling } from '../state/report'
import { needsConsent, workspace } from '../state/session'
import DataPane from './DataPane.vue'
import type { Command } from './messages'
import { parseData } from './parse-data'
import ProblemList from './ProblemList.vue'
import { useSandbox } from './use-sandbox'
import VnodePane from './VnodePane.vue'

const props = defineProps<{ report: Report }>()

const frame = ref<HTMLIFrameElement>()
const page = ref('')
const loadFailure = ref('')

import('virtual:preview-page').then(
  (module) => (page.value = module.default),
  (error) => (loadFailure.value = String(error)),
)

const parsed = computed(() => parseData(workspace.data))
const dataProblem = computed(() => {
  if ('data' in parsed.value) return
  const { dataNotObject, invalidData } = t.value.preview
  if (parsed.value.problem === 'not-object') return dataNotObject
  return invalidData(...placeOf(workspace.data, parsed.value.offset))
})

const job = computed((): Command | null => {
  const program = props.report.runnable?.program
  // While compiling, the data may already be that of the next template.
  if (!program || !('data' in parsed.value) || needsConsent.value || isCompiling.value) return null
  return { type: 'run', program, data: parsed.value.data }
})

const { state, frameKey, isStuck, send, restart, onLoad } = useSandbox(frame, job)
const canRun = computed(() => !needsConsent.value && props.report.runnable !== null)
const shown = computed(() => (canRun.value ? state.value : null))

/** Why the frame does not show the present template with the present data. */
const staleness = computed(() => {
  if (!canRun.value) return null
  if (isStuck.value) return 'stuck'
  if (dataProblem.value) return 'data'
  return shown.value?.failure ?? null
})
const problems = computed(() => (dataProblem.value ? [] : (shown.value?.problems ?? [])))

const omissions = computed(() => {
  const { omitted, causes } = t.value.preview
  const all = props.report.runnable?.omissions ?? []
  const sentences = all.map(({ block, cause, subject }) =>
    omitted[block](causes[cause](literal(clip(subject, 80)))),
  )
  return [...new Set(sentences)].join(' ')
})

const givesProps = computed(() => {
  const program = props.report.runnable?.program
  return Boolean(program?.script || program?.template.functional)
})

watch(needsConsent, (isNeeded) => isNeeded && restart())

function consent(): void {
  needsConsent.value = false
}
</script>

<template>
  <div class="preview-view">
    <PaneFrame :title="t.preview.result">
      <template #tools>
        <button class="quiet" :disabled="!canRun" @click="restart">
          {{ t.preview.restart }}
        </button>
      </template>
      <div v-if="needsConsent" class="empty">
        <p>{{ t.preview.consent }}</p>
        <button class="primary" @click="consent"><AppIcon name="play" />{{ t.preview.run }}</button>
      </div>
      <LoadingPane v-else-if="!page" :failure="loadFailure" />
      <!-- The frame's siblings always stay. Among some that come and go, Vue would move it, which reloads it. -->
      <template v-else>
        <div key="above" :class="{ empty: !canRun }">
          <p v-if="!canRun">
            {{ report.findings.length > 0 ? t.preview.hasErrors : t.template.nothing }}
          </p>
          <p v-if="omissions" class="caption"><RichText :text="omissions" /></p>
          <p v-if="staleness" class="caption warning" role="status">
            {{ t.preview.stale[staleness] }}
          </p>
        </div>
        <iframe
          v-if="frameKey !== null"
          v-show="canRun"
          ref="frame"
          :key="frameKey"
          :class="{ stale: staleness }"
          sandbox="allow-scripts allow-forms"
          :srcdoc="page"
          :title="t.preview.frame"
          @load="onLoad"
        ></iframe>
        <ProblemList
          v-show="problems.length > 0"
          key="below"
          :report="report"
          :problems="problems"
        />
      </template>
    </PaneFrame>
    <DataPane
      class="data"
      :problem="dataProblem"
      :gives-props="givesProps"
      :unused="shown?.unused ?? []"
    />
    <VnodePane
      :renders="shown?.renders ?? 0"
      :vnodes="shown?.vnodes ?? []"
      :lag="shown?.lag ?? 0"
      :is-stale="staleness !== null"
    >
      <button :disabled="!canRun || isStuck" @click="send({ type: 'render' })">
        {{ t.preview.rerender }}
      </button>
    </VnodePane>
  </div>
</template>

<style scoped>
.preview-view {
  --phone-height: 340px;
  display: contents;
}
.data {
  --phone-height: 220px;
}
iframe {
  flex: 1;
  min-height: 0;
  border: 0;
  background: #fff;
  color-scheme: light;
}
.stale {
  opacity: 0.45;
}
</style>
