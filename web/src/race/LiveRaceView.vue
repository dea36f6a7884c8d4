<!-- One app twice, with and without `memo`, to be felt as well as timed. -->
<script setup lang="ts">
import type Vue from 'vue'
import { computed, onBeforeUnmount, onMounted, ref, watch } from 'vue'
import AppIcon from '../components/AppIcon.vue'
import LoadingPane from '../components/LoadingPane.vue'
import PaneFrame from '../components/PaneFrame.vue'
import RichText from '../components/RichText.vue'
import SegmentedChoice from '../components/SegmentedChoice.vue'
import { t } from '../state/preferences'
import type { Update } from './mount-scene'
import RaceLane from './RaceLane.vue'
import { FIELDS, ROWS, SCENES } from './scenes'

const SIDES = ['plain', 'memo'] as const
// The first updates warm the code up. Of the last ones a mean is taken, as a browser's clock is coarse.
const WARM_UP = 8
const COUNTED = 16

const scene = ref<keyof typeof SCENES>('form')
const status = ref<'loading' | 'ready' | 'running'>('loading')
const failure = ref('')
const hosts = ref<HTMLElement[]>([])
const times = ref<number[][]>([[], []])
/** For each side, its last update for a key or the pointer, and the catch-up after it. */
const latest = ref<{ update?: Update; catchUp?: Update }[]>([{}, {}])
let apps: Vue[] = []
/** Counts the scenes that were taken down, so that work for an earlier one stops. */
let generation = 0

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame)

function takeDown(): void {
  generation++
  for (const app of apps.splice(0)) {
    app.$destroy()
    app.$el.remove()
  }
}

function record(side: number, update: Update): void {
  const isCatchUp = update.lag !== undefined
  if (!isCatchUp) times.value[side].push(update.time)
  latest.value.splice(side, 1, isCatchUp ? { ...latest.value[side], catchUp: update } : { update })
}

async function setUp(): Promise<void> {
  takeDown()
  const own = generation
  status.value = 'loading'
  failure.value = ''
  times.value = [[], []]
  latest.value = [{}, {}]
  try {
    const { init, mountScene } = await import('./mount-scene')
    await init()
    await nextFrame()
    if (own !== generation) return
    apps = SIDES.map((side, index) =>
      mountScene(SCENES[scene.value], side === 'memo', (update) => record(index, update)),
    )
    apps.forEach((app, index) => hosts.value[index].append(app.$el))
    status.value = 'ready'
  } catch (error) {
    failure.value = String(error)
  }
}

async function run(): Promise<void> {
  if (status.value !== 'ready') return
  const own = generation
  status.value = 'running'
  times.value = [[], []]
  for (const app of apps.slice()) {
    for (let turn = 0; turn < WARM_UP + COUNTED; turn++) {
      SCENES[scene.value].act(app, turn)
      await nextFrame()
      if (own !== generation) return
    }
  }
  status.value = 'ready'
}

const means = computed(() =>
  times.value.map((all) => {
    const last = all.slice(all.length > WARM_UP ? WARM_UP : 0).slice(-COUNTED)
    return last.reduce((sum, time) => sum + time / last.length, 0)
  }),
)
const slowest = computed(() => Math.max(...means.value))
const isWarm = computed(() => times.value.every(({ length }) => length >= WARM_UP + COUNTED))
const verdict = computed(() => {
  const [plain, memo] = means.value
  if (status.value !== 'ready' || !isWarm.value || !plain || !memo) return ''
  return t.value.race.ratio((slowest.value / Math.min(plain, memo)).toFixed(1), memo <= plain)
})

function account(side: number): string {
  const { update, catchUp } = latest.value[side]
  const { live } = t.value
  if (!update) return ''
  const left = WARM_UP + COUNTED - times.value[side].length
  const mayWait = SIDES[side] === 'memo' && SCENES[scene.value].isTyped
  const after = catchUp
    ? live.caughtUp(catchUp.rendered, Math.round(catchUp.lag!), Math.round(catchUp.time))
    : live.waiting
  return [live.rendered(update.rendered), mayWait ? after : '', left > 0 ? live.more(left) : '']
    .filter(Boolean)
    .join(' ')
}

watch(scene, setUp)
onMounted(setUp)
onBeforeUnmount(takeDown)
</script>

<template>
  <div class="live-view">
    <PaneFrame class="summary" :title="t.views.live">
      <template #tools>
        <SegmentedChoice
          v-model="scene"
          name="scene"
          :label="t.live.scene"
          :choices="t.live.scenes(FIELDS, ROWS)"
        />
      </template>
      <div class="body">
        <RichText class="muted" :text="`${t.live.invitations[scene]} ${t.live.intro}`" />
        <button class="primary" :disabled="status === 'loading'" @click="run">
          <AppIcon name="play" />{{ status === 'running' ? t.race.running : t.race.start }}
        </button>
        <p class="verdict" role="status">{{ verdict }}</p>
      </div>
    </PaneFrame>
    <LoadingPane v-if="status === 'loading'" class="loading" :failure="failure" />
    <PaneFrame
      v-for="(side, index) in SIDES"
      v-show="status !== 'loading'"
      :key="side"
      :title="t.live.sides[side]"
    >
      <RaceLane
        class="meter"
        :name="t.live.update"
        :time="means[index]"
        :slowest="slowest"
        :is-ours="side === 'memo'"
      />
      <div ref="hosts" class="host" tabindex="0"></div>
      <p class="pane-footer account">{{ account(index) }}</p>
    </PaneFrame>
  </div>
</template>

<style scoped>
.live-view {
  --phone-height: 340px;
  display: grid;
  grid-area: 1 / 1 / -1 / -1;
  grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 10px;
}
.summary {
  --phone-height: auto;
  grid-column: 1 / -1;
}
.loading {
  grid-column: 1 / -1;
}
.account {
  min-height: 45px;
}
.body {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 10px 24px;
  padding: 12px 14px;
}
.body > span {
  flex: 1 1 420px;
}
button {
  min-width: 140px;
  height: 34px;
}
.verdict {
  flex: 0 1 220px;
  white-space: nowrap;
  min-height: 36px;
  color: var(--accent);
  font-size: 30px;
  font-weight: 700;
  letter-spacing: -0.03em;
  line-height: 36px;
}
.meter {
  padding: 10px 14px 12px;
  border-bottom: 1px solid var(--line);
}
.host {
  flex: 1;
  overflow: auto;
  contain: strict;
  outline-offset: -2px;
}
.host ::v-deep .item {
  display: grid;
  grid-template-columns: 52px 1fr;
  grid-auto-columns: 64px;
  grid-auto-flow: column;
  align-items: center;
  gap: 10px;
  height: 34px;
  padding: 0 14px;
  contain: strict;
}
.host ::v-deep .badge {
  text-align: center;
}
.host ::v-deep input {
  width: 100%;
}
.host ::v-deep .chosen {
  background: var(--linked);
}

@media (max-width: 900px) {
  .live-view {
    grid-template: none / minmax(0, 1fr);
  }
  .verdict {
    flex-basis: 150px;
    font-size: 24px;
  }
}
</style>
