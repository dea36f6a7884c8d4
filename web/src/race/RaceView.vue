<script setup lang="ts">
import { computed, onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import type { Report } from '../analysis/analyze'
import AppIcon from '../components/AppIcon.vue'
import PaneFrame from '../components/PaneFrame.vue'
import RichText from '../components/RichText.vue'
import { t } from '../state/preferences'
import { workspace } from '../state/session'
import { compilerOptions } from '../state/workspace'
import RaceLane from './RaceLane.vue'
import type { Race, Reply, Side } from './worker'

// Vue's compiler never returns on some templates.
const TIME_LIMIT_S = 20
const NAMES = { ours: 'vue-template-wasm', reference: 'vue-template-compiler' }

const props = defineProps<{ report: Report }>()

const isRunning = ref(false)
const turn = ref<Side | null>(null)
const reply = shallowRef<Reply | { timedOut: true } | null>(null)
let worker: Worker | undefined
let timer: number | undefined

const template = computed(() => {
  const { text, located } = props.report
  return text.slice(located.start, located.end)
})

/** Timing a compile that stops at once would say nothing about the template. */
const obstacle = computed(() => {
  const { nodes, findings } = props.report
  if (findings.some(({ code }) => code.startsWith('limit-'))) return t.value.race.overLimit
  return nodes.start.length === 0 ? t.value.race.nothing : ''
})

function finish(result: typeof reply.value): void {
  worker?.terminate()
  clearTimeout(timer)
  isRunning.value = false
  reply.value = result
}

function start(): void {
  finish(null)
  isRunning.value = true
  turn.value = null
  worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  worker.onmessage = ({ data }: MessageEvent<Reply>) =>
    'running' in data ? (turn.value = data.running) : finish(data)
  worker.onerror = (event) => finish({ failure: event.message ?? '' })
  timer = window.setTimeout(() => finish({ timedOut: true }), TIME_LIMIT_S * 1000)
  const options = { ...compilerOptions(workspace.options, props.report.located.isTS), memo: false }
  const race: Race = { template: template.value, options, ssr: workspace.target === 'ssr' }
  worker.postMessage(race)
}

watch(
  () => props.report,
  () => finish(null),
)
onBeforeUnmount(() => finish(null))

const outcome = computed(() =>
  reply.value && 'outcome' in reply.value ? reply.value.outcome : null,
)
const slowest = computed(() =>
  outcome.value ? Math.max(outcome.value.ours, outcome.value.reference) : 0,
)
const verdict = computed(() => {
  if (!outcome.value) return ''
  const { ours, reference } = outcome.value
  return t.value.race.ratio(
    (slowest.value / Math.min(ours, reference)).toFixed(1),
    ours <= reference,
  )
})
const problem = computed(() => {
  if (!reply.value || 'outcome' in reply.value) return ''
  const { failed, timedOut, notLoaded } = t.value.race
  if (!turn.value) return notLoaded
  const name = NAMES[turn.value]
  return 'failure' in reply.value ? failed(name, reply.value.failure) : timedOut(name, TIME_LIMIT_S)
})
</script>

<template>
  <PaneFrame class="race-view" :title="t.views.race">
    <div class="body">
      <p class="muted">
        {{ t.race.intro }}
        <RichText
          v-if="workspace.target === 'strict' || workspace.options.functional"
          :text="t.race.strict"
        />
        <RichText v-if="workspace.options.memo" :text="t.race.memo" />
        <RichText v-if="workspace.options.isTS || report.located.isTS" :text="t.race.isTS" />
      </p>
      <p v-if="obstacle">{{ obstacle }}</p>
      <button class="primary" :disabled="obstacle !== ''" @click="start">
        <AppIcon name="play" />{{ isRunning ? t.race.running : t.race.start }}
      </button>
      <div class="outcome" role="status">
        <p v-if="outcome" class="verdict">{{ verdict }}</p>
        <RaceLane
          v-for="(name, side) in NAMES"
          :key="side"
          :name="name"
          :time="outcome?.[side]"
          :slowest="slowest"
          :is-ours="side === 'ours'"
          :is-running="isRunning"
        />
        <template v-if="outcome">
          <p class="muted">{{ t.race.detail(template.length, outcome.rounds) }}</p>
          <template v-if="outcome.difference">
            <p>{{ t.race.different }}</p>
            <p v-for="(name, side) in NAMES" :key="name" class="code excerpt">
              <span class="muted">{{ name }}</span>{{ outcome.difference[side] }}
            </p>
          </template>
          <p v-else class="entry"><AppIcon name="check" class="good" />{{ t.race.equal }}</p>
        </template>
      </div>
    </div>
    <p v-if="problem" class="problems" role="alert">{{ problem }}</p>
  </PaneFrame>
</template>

<style scoped>
.race-view {
  --phone-height: auto;
}
.body,
.outcome {
  display: grid;
  align-content: start;
  gap: 18px;
}
.body {
  flex: 1;
  padding: clamp(14px, 4%, 36px);
  overflow: auto;
  font-size: 14px;
}
button {
  justify-self: start;
  min-width: 140px;
  height: 34px;
}
.verdict {
  color: var(--accent);
  font-size: 40px;
  font-weight: 700;
  letter-spacing: -0.03em;
  line-height: 1.2;
}
.excerpt {
  display: grid;
  padding: 8px 12px;
  border-radius: 6px;
  background: var(--sunken);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
