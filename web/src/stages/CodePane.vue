<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Report } from '../analysis/analyze'
import { COLORS, type CodeListing } from '../analysis/code-listing'
import { firstWhere, rangeAt } from '../analysis/ranges'
import { difference } from '../analysis/text-changes'
import CopyButton from '../components/CopyButton.vue'
import PaneFrame from '../components/PaneFrame.vue'
import RichText from '../components/RichText.vue'
import SegmentedChoice from '../components/SegmentedChoice.vue'
import { createLayer, type Painter, type Stroke } from '../editor/paint'
import { trackCaret, trackPointer } from '../editor/pointer'
import { useReveal } from '../editor/use-reveal'
import { useEditor } from '../editor/use-editor'
import { t } from '../state/preferences'
import { codeRanges, codeTarget, point, revealed, select, selection } from '../state/selection'
import { workspace } from '../state/session'
import { explainHelper, helperAt, helperTooltips } from './helper-help'

const props = defineProps<{ report: Report }>()

const host = ref<HTMLElement>()
const caret = ref(0)
const coloring = createLayer()
const highlight = createLayer()
const text = (): string => props.report.code.text

const view = useEditor({
  host,
  label: () => t.value.code.view,
  text,
  extensions: [
    coloring.extension,
    highlight.extension,
    helperTooltips(() => props.report.code),
    trackPointer((offset) =>
      point('code', offset === null ? null : codeTarget(props.report, offset)),
    ),
    trackCaret((offset) => select('code', codeTarget(props.report, (caret.value = offset)))),
  ],
})

const reveal = useReveal(view)

function colorCode({ colors }: CodeListing): Painter {
  return ({ start, end }) => {
    const strokes: Stroke[] = []
    let index = firstWhere(colors.end.length, (it) => colors.end[it] > start)
    for (; colors.start[index] < end; index++) {
      strokes.push({ ...rangeAt(colors, index), className: `color-${COLORS[colors.color[index]]}` })
    }
    return strokes
  }
}

// One transaction, since each redraws the text.
function repaint([report]: [Report, unknown], [before]: [Report?, unknown?]): void {
  const ranges = selection.value ? codeRanges(report, selection.value) : []
  const strokes = ranges.map((range) => ({ ...range, className: 'linked' }))
  const specs = [highlight.paint(() => strokes)]
  if (report !== before) {
    caret.value = 0
    specs.push(coloring.paint(colorCode(report.code)))
    // A small change keeps the scroll position, and is quick.
    if (before) specs.push({ changes: difference(before.code.text, report.code.text) })
  }
  view.dispatch(...specs)
}

watch([() => props.report, selection], repaint, { flush: 'post', immediate: true })
watch(
  revealed,
  (target) => {
    // The last range of a static root is its own function, which says more than the `_m` before it.
    const range = target && target.origin !== 'code' && codeRanges(props.report, target).at(-1)
    reveal(range ? range.start : null)
  },
  { flush: 'post', immediate: true },
)

const layout = computed({
  get: () => (workspace.formatted ? 'formatted' : 'raw'),
  set: (value) => (workspace.formatted = value === 'formatted'),
})

const help = computed(() => {
  const helper = helperAt(props.report.code, caret.value)
  return helper ? explainHelper(helper.name) : t.value.code.hint
})
</script>

<template>
  <PaneFrame :title="t.code.title" :stage="4">
    <template #tools>
      <div class="choices">
        <SegmentedChoice
          v-model="workspace.target"
          name="target"
          :label="t.code.target"
          :choices="t.code.targets"
        />
        <SegmentedChoice
          v-model="layout"
          name="layout"
          :label="t.code.layout"
          :choices="t.code.layouts"
        />
      </div>
      <CopyButton class="quiet" :label="t.copy" :text="text" />
    </template>
    <div ref="host" class="editor"></div>
    <p class="pane-footer" aria-live="polite"><RichText :text="help" /></p>
  </PaneFrame>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 6px 8px;
}

@media (max-width: 560px) {
  .choices {
    order: 1;
    width: 100%;
  }
}
</style>
