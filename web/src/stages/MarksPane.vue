<script setup lang="ts">
import { computed } from 'vue'
import type { Report } from '../analysis/analyze'
import { markOf } from '../analysis/marks'
import { explainMark, nodeLabel } from '../components/labels'
import PaneFrame from '../components/PaneFrame.vue'
import RichText from '../components/RichText.vue'
import TreeView from '../components/TreeView.vue'
import { t } from '../state/preferences'
import { nodeAt, release, selection } from '../state/selection'
import { useLinkedTree } from './use-linked-tree'

const props = defineProps<{ report: Report }>()

const { link, listeners } = useLinkedTree('marks', () => props.report, {
  nodeOf: (row) => row,
  rowOf: (node) => node,
})

const selected = computed(() => {
  const id = selection.value?.node ?? -1
  return id < 0 ? null : nodeAt(props.report, id)
})
</script>

<template>
  <PaneFrame :title="t.marks.title" :stage="3">
    <template #tools>
      <span class="meter" aria-hidden="true">
        <span
          v-for="(count, mark) in report.markCounts"
          :key="mark"
          :class="mark"
          :style="{ flexGrow: count }"
          :title="`${t.marks.names[mark]}: ${count}`"
        ></span>
      </span>
    </template>
    <p v-if="report.target === 'ssr'" class="caption">{{ t.marks.onServer }}</p>
    <TreeView
      v-slot="{ row }"
      name="marks"
      :label="t.marks.tree"
      :outline="report.nodes.outline"
      v-bind="link"
      v-on="listeners"
    >
      <span v-for="node in [nodeAt(report, row)]" :key="node.id" class="entry">
        <span class="code" :class="`node-${node.type}`">{{ nodeLabel(node) }}</span>
        <span class="badge" :class="markOf(node)">{{ t.marks.names[markOf(node)] }}</span>
        <RichText class="muted" :text="explainMark(report, node, t)" />
      </span>
    </TreeView>
    <p v-if="selected" class="pane-footer">
      <span class="code" :class="`node-${selected.type}`">{{ nodeLabel(selected) }}</span>
      <RichText class="why" tabindex="0" :text="explainMark(report, selected, t, true)" />
      <button v-if="selection?.isKept" class="quiet release" @click="release">
        {{ t.marks.release }}
      </button>
    </p>
    <p v-else class="pane-footer">
      {{ report.nodes.start.length > 0 ? t.marks.hint : t.marks.empty }}
    </p>
  </PaneFrame>
</template>

<style scoped>
.why {
  max-height: 6lh;
  overflow: auto;
  overflow-wrap: anywhere;
}
.release {
  height: 22px;
  margin-left: auto;
}
.meter {
  display: flex;
  width: 120px;
  height: 6px;
  margin-right: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--page);
}
.meter .static-root {
  background: var(--accent);
}
.meter .static {
  background: color-mix(in srgb, var(--accent) 40%, transparent);
}
.meter .reused {
  background: var(--focus);
}
.meter .dynamic {
  background: var(--amber);
}
</style>
