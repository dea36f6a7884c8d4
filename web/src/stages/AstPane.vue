<script setup lang="ts">
import type { Report } from '../analysis/analyze'
import { lineAt } from '../analysis/packed'
import CopyButton from '../components/CopyButton.vue'
import { clip, nodeLabel } from '../components/labels'
import PaneFrame from '../components/PaneFrame.vue'
import TreeView from '../components/TreeView.vue'
import { t } from '../state/preferences'
import { nodeAt } from '../state/selection'
import type { Fold } from './json-colors'
import JsonLine from './JsonLine.vue'
import { useLinkedTree } from './use-linked-tree'

const LONGEST_LINE = 500

const props = defineProps<{ report: Report }>()

const { link, listeners } = useLinkedTree('ast', () => props.report, {
  nodeOf: (row) => props.report.ast.node[row],
  rowOf: (node) => props.report.ast.node.indexOf(node),
})

const lineOf = (row: number): string => clip(lineAt(props.report.ast.lines, row), LONGEST_LINE)

function foldOf(row: number): Fold {
  const { outline, node } = props.report.ast
  const opensNode = node.indexOf(node[row]) === row
  const summary = opensNode ? nodeLabel(nodeAt(props.report, node[row])) : '…'
  return { summary, closer: lineOf(outline.end[row] - 1) }
}

const json = (): string => JSON.stringify(JSON.parse(props.report.ast.lines.text), null, 2)
</script>

<template>
  <PaneFrame :title="t.ast.title" :stage="2">
    <template #tools><CopyButton class="quiet" :label="t.copyJson" :text="json" /></template>
    <TreeView
      v-slot="{ row, folded }"
      name="ast"
      :label="t.ast.tree"
      :outline="report.ast.outline"
      v-bind="link"
      v-on="listeners"
    >
      <JsonLine :text="lineOf(row)" :fold="folded ? foldOf(row) : undefined" />
    </TreeView>
  </PaneFrame>
</template>
