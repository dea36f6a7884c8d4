<script setup lang="ts">
import { computed } from 'vue'
import { childKey, outlineOf } from '../analysis/outline'
import { nodeLabel } from '../components/labels'
import PaneFrame from '../components/PaneFrame.vue'
import TreeView from '../components/TreeView.vue'
import { t } from '../state/preferences'
import type { VnodeRow } from './messages'

const BADGES = {
  created: 'plain',
  stored: 'static',
  once: 'static',
  cached: 'static-root',
  reused: 'reused',
  waiting: 'dynamic',
  'caught-up': 'static',
}

const props = defineProps<{ renders: number; vnodes: VnodeRow[]; lag: number; isStale: boolean }>()

/** A row is known by the tags above it, and by its place among siblings of the same tag. */
const outline = computed(() => {
  const path = [0]
  const occurrences = new Map<number, number>()
  const rows = props.vnodes.map(({ depth, type, label }) => {
    const kind = childKey(path[depth], type === 'element' ? label : '')
    occurrences.set(kind, (occurrences.get(kind) ?? 0) + 1)
    return { depth, key: (path[depth + 1] = childKey(kind, `${occurrences.get(kind)}`)) }
  })
  return outlineOf(rows)
})

const summary = computed(() => {
  const { renders, vnodes, lag, isStale } = props
  const { preview } = t.value
  if (isStale) return preview.outOfDate
  if (renders === 0) return ''
  const count = (...origins: VnodeRow['origin'][]): number =>
    vnodes.filter(({ origin }) => origins.includes(origin)).length
  const reuse = preview.summary(renders, count('cached', 'reused', 'waiting'), vnodes.length)
  if (count('waiting') > 0) return preview.waiting(reuse, count('waiting'))
  return count('caught-up') > 0 ? preview.caughtUp(reuse, count('caught-up'), lag) : reuse
})
</script>

<template>
  <PaneFrame :title="t.preview.vnodes">
    <template #tools><slot></slot></template>
    <TreeView v-slot="{ row }" name="vnodes" :label="t.preview.vnodes" :outline="outline">
      <span v-for="vnode in vnodes.slice(row, row + 1)" :key="vnode.depth" class="entry">
        <span class="code" :class="`node-${vnode.type}`">{{ nodeLabel(vnode) }}</span>
        <span class="badge" :class="BADGES[vnode.origin]">{{
          t.preview.origins[vnode.origin]
        }}</span>
      </span>
    </TreeView>
    <p class="pane-footer" role="status">
      {{ summary }}
    </p>
  </PaneFrame>
</template>
