<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Report } from '../analysis/analyze'
import AppIcon from '../components/AppIcon.vue'
import { nodeLabel, stepLabel } from '../components/labels'
import PaneFrame from '../components/PaneFrame.vue'
import RichText from '../components/RichText.vue'
import TreeView from '../components/TreeView.vue'
import { t } from '../state/preferences'
import { nodeAt, nodeTarget, point, revealed, select } from '../state/selection'
import { narrate, stackAfter, stepAround, stepAt } from './narrate'

const STEP_MS = 700

const props = defineProps<{ report: Report }>()

const wanted = ref(0)
const isPlaying = ref(false)
const last = computed(() => props.report.steps.outline.depth.length - 1)
const index = computed(() => Math.min(wanted.value, last.value))
const step = computed(() => (last.value < 0 ? null : stepAt(props.report, index.value)))
const stack = computed(() => (step.value ? stackAfter(props.report, step.value) : []))
const tokenRow = computed(() => ({ row: index.value }))
const nodeRow = computed(() => ({ row: step.value?.node ?? -1, unfolds: true }))

function moveTo(target: number, isKept = true): void {
  wanted.value = Math.max(0, Math.min(target, last.value))
  if (!step.value) return
  const { node = -1, start, end } = step.value
  select('steps', { node, source: { start, end } }, isKept)
}

function goTo(target: number): void {
  isPlaying.value = false
  moveTo(target)
}

function togglePlaying(): void {
  if (!isPlaying.value && index.value === last.value) moveTo(0)
  isPlaying.value = !isPlaying.value
}

function slide(event: Event): void {
  goTo((event.target as HTMLInputElement).valueAsNumber - 1)
}

function pointAtNode(row: number | null): void {
  point('marks', nodeTarget(props.report, row ?? -1))
}

function pickNode(row: number): void {
  select('marks', nodeTarget(props.report, row))
}

watch(isPlaying, (playing, _before, onCleanup) => {
  if (!playing) return
  const timer = setInterval(() => {
    moveTo(index.value + 1)
    isPlaying.value = wanted.value < last.value
  }, STEP_MS)
  onCleanup(() => clearInterval(timer))
})

watch(
  revealed,
  (target) => {
    if (!target?.isKept || target.origin === 'steps') return
    isPlaying.value = false
    const isHere = step.value?.start === target.source.start && step.value.end === target.source.end
    if (!isHere) wanted.value = stepAround(props.report, target.offset ?? target.source.start)
  },
  { immediate: true },
)
if (!revealed.value?.isKept) moveTo(0, false)
</script>

<template>
  <div class="steps-view">
    <PaneFrame class="player" :title="t.views.steps">
      <template #tools>
        <span v-if="step" class="muted count">{{ index + 1 }} / {{ last + 1 }}</span>
      </template>
      <div v-if="step" class="controls">
        <button :aria-label="t.steps.first" @click="goTo(0)"><AppIcon name="first" /></button>
        <button :aria-label="t.steps.previous" @click="goTo(index - 1)">
          <AppIcon name="previous" />
        </button>
        <button class="primary play" @click="togglePlaying">
          <AppIcon :name="isPlaying ? 'pause' : 'play'" />{{
            isPlaying ? t.steps.pause : t.steps.play
          }}
        </button>
        <button :aria-label="t.steps.next" @click="goTo(index + 1)"><AppIcon name="next" /></button>
        <button :aria-label="t.steps.last" @click="goTo(last)"><AppIcon name="last" /></button>
        <input
          type="range"
          min="1"
          :max="last + 1"
          :value="index + 1"
          :aria-label="t.steps.position"
          @input="slide"
        />
      </div>
      <RichText
        class="narration"
        role="status"
        :text="step ? narrate(report, index, t) : t.steps.empty"
      />
    </PaneFrame>

    <PaneFrame class="tokens" :title="t.steps.tokens">
      <TreeView
        v-slot="{ row }"
        name="tokens"
        :label="t.steps.tokens"
        :outline="report.steps.outline"
        :linked="index"
        :reveal="tokenRow"
        @select="goTo"
      >
        <span
          v-for="token in [stepAt(report, row)]"
          :key="token.start"
          class="entry"
          :class="{ unread: row > index }"
        >
          <span class="muted kind">{{ t.steps.types[token.type] }}</span>
          <span class="code" :class="token.tag ? 'node-element' : 'node-text'">{{
            stepLabel(report, token)
          }}</span>
          <span v-if="token.tag && token.node === undefined" class="badge plain">{{
            t.steps.leftOut
          }}</span>
          <span v-if="token.implied" class="badge dynamic">{{ t.steps.implied }}</span>
        </span>
      </TreeView>
    </PaneFrame>

    <PaneFrame class="open" :title="t.steps.stack">
      <ol v-if="stack.length > 0" class="stack" tabindex="0">
        <li v-for="(open, position) in stack" :key="stack.length - position">
          <span class="code node-element">{{ stepLabel(report, open) }}</span>
          <span v-if="position === 0" class="muted">{{ t.steps.parent }}</span>
        </li>
      </ol>
      <p v-else class="empty">{{ t.steps.emptyStack }}</p>
    </PaneFrame>

    <PaneFrame :title="t.steps.tree">
      <TreeView
        v-slot="{ row }"
        name="growing"
        :label="t.steps.tree"
        :outline="report.nodes.outline"
        :text="report.text"
        :limit="step ? step.nodeCount : 0"
        :linked="nodeRow.row"
        :reveal="nodeRow"
        @point="pointAtNode"
        @select="pickNode"
      >
        <span v-for="node in [nodeAt(report, row)]" :key="node.id" class="entry">
          <span class="code" :class="`node-${node.type}`">{{ nodeLabel(node) }}</span>
          <span v-if="stack.length > 0 && stack[0].node === row" class="badge static">{{
            t.steps.parent
          }}</span>
        </span>
      </TreeView>
    </PaneFrame>
  </div>
</template>

<style scoped>
.steps-view {
  display: grid;
  grid-template: auto minmax(0, 2fr) minmax(0, 3fr) / repeat(2, minmax(0, 1fr));
  gap: 10px;
}
.player {
  --phone-height: auto;
  grid-column: 1 / -1;
}
.tokens {
  grid-row: span 2;
}
.count {
  margin-right: 6px;
  font-variant-numeric: tabular-nums;
}
.controls {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px;
  padding: 12px 14px 0;
}
.play {
  width: 80px;
}
input {
  flex: 1 1 160px;
  height: 28px;
  margin: 0 0 0 6px;
}
.narration {
  padding: 12px 14px;
  font-size: 14px;
}
.kind {
  width: 58px;
}
.stack {
  display: grid;
  gap: 4px;
  margin: auto 0 0;
  padding: 10px 14px;
  overflow: auto;
  list-style: none;
  outline-offset: -2px;
}
.stack li {
  display: flex;
  justify-content: space-between;
  padding: 3px 10px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--sunken);
}
.stack li:first-child {
  border-color: var(--accent);
  background: var(--accent-wash);
}

@media (max-width: 900px) {
  .steps-view {
    --phone-height: 240px;
    grid-template: none / minmax(0, 1fr);
  }
  .open {
    --phone-height: 190px;
  }
  .tokens {
    order: 1;
    grid-row: auto;
  }
  .narration {
    min-height: 66px;
  }
}
</style>
