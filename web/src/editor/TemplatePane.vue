<script setup lang="ts">
import { diagnosticCount, setDiagnostics } from '@codemirror/lint'
import { Compartment, type Extension } from '@codemirror/state'
import { lineNumbers, placeholder } from '@codemirror/view'
import { computed, ref, watch, watchEffect } from 'vue'
import type { Report } from '../analysis/analyze'
import type { Finding } from '../analysis/findings'
import AppIcon from '../components/AppIcon.vue'
import PaneFrame from '../components/PaneFrame.vue'
import RichText from '../components/RichText.vue'
import { openFile } from '../state/files'
import { lastWritten, revision } from '../state/library'
import { openEntry, openSaved } from '../state/persistence'
import { t } from '../state/preferences'
import { report } from '../state/report'
import { point, revealed, select, selection, sourceTarget } from '../state/selection'
import { disownTemplate, workspace } from '../state/session'
import { describeFinding } from '../text/describe-finding'
import { exampleWith, type ExampleName } from '../text/examples'
import { caretInSight } from './caret-in-sight'
import ExampleGallery from './ExampleGallery.vue'
import FindingList from './FindingList.vue'
import { createLayer, type Stroke } from './paint'
import { trackCaret, trackPointer } from './pointer'
import { shadeMarks } from './shading'
import { hasLongLine, templateLanguage } from './template-language'
import { useEditor } from './use-editor'
import { useReveal } from './use-reveal'

const host = ref<HTMLElement>()
const filePicker = ref<HTMLInputElement>()
const shading = createLayer()
const highlight = createLayer()
const hint = new Compartment()
const hintText = (): Extension => placeholder(t.value.template.placeholder)

/** The report, unless the text has changed since: its offsets would then be wrong. */
const fresh = (): Report | null => (report.value?.text === workspace.template ? report.value : null)

const view = useEditor({
  host,
  label: () => t.value.template.title,
  text: () => workspace.template,
  onEdit(text, replacesAll) {
    if (replacesAll) disownTemplate()
    workspace.template = text
  },
  extensions: [
    lineNumbers(),
    templateLanguage(workspace.template),
    hint.of(hintText()),
    highlight.extension,
    shading.extension,
    caretInSight,
    trackCaret((offset) => selectAt(offset, true)),
    trackPointer((offset) => {
      const current = fresh()
      point('template', current && offset !== null ? sourceTarget(current, offset) : null)
    }),
  ],
})

const reveal = useReveal(view)

function selectAt(offset: number, isKept: boolean): void {
  const current = fresh()
  if (!current) return
  const target = sourceTarget(current, offset) ?? {
    node: -1,
    source: { start: offset, end: offset },
  }
  select('template', { ...target, offset }, isKept)
}

function showFindings(): void {
  const diagnostics = fresh()?.findings.map((finding) => ({
    from: finding.start,
    to: finding.end,
    severity: finding.severity === 'error' ? ('error' as const) : ('warning' as const),
    source: finding.code,
    message: describeFinding(finding, t.value),
  }))
  if (diagnostics && diagnostics.length + diagnosticCount(view.state) > 0) {
    view.dispatch(setDiagnostics(view.state, diagnostics))
  }
}

function selectionStrokes(): Stroke[] {
  if (!selection.value || !fresh()) return []
  const { source, origin } = selection.value
  const linked = { ...source, className: origin === 'template' ? 'linked linked-here' : 'linked' }
  return origin === 'steps'
    ? [linked, { start: source.end, end: Infinity, className: 'unread' }]
    : [linked]
}

let shaded: Report | null = null

/** In one transaction, since each makes the browser lay the page out to place the caret. */
function repaint(): void {
  const [current, strokes] = [fresh(), selectionStrokes()]
  const specs = [highlight.paint(() => strokes)]
  if (current && current !== shaded) {
    specs.push(shading.paint(hasLongLine(view.state.doc) ? () => [] : shadeMarks(current)))
  }
  shaded = current
  view.dispatch(...specs)
}

function showReport(): void {
  showFindings()
  // The character before the caret is the one just typed.
  if (view.hasFocus && !selection.value) selectAt(view.state.selection.main.head - 1, false)
}

watch(report, showReport, { immediate: true })
watch([report, selection], repaint, { immediate: true })
watch(revealed, (it) => reveal(it && it.origin !== 'template' ? it.source.start : null))
watch(t, () => {
  view.dispatch({ effects: hint.reconfigure(hintText()) })
  showFindings()
})

function jumpTo({ start, end }: Finding): void {
  if (fresh()) view.dispatch({ selection: { anchor: end, head: start }, scrollIntoView: true })
  view.focus()
}

function openPickedFile(): void {
  const picker = filePicker.value!
  if (picker.files?.length) openFile(picker.files[0])
  // So that picking the same file again is a change.
  picker.value = ''
}

// Not computed, which would render the pane again for every key.
const example = ref<ExampleName>()
watchEffect(() => (example.value = exampleWith(workspace.template)))

/** While an example or a link is only being looked at: the workspace to go back to. */
const ownWork = computed(() => {
  void revision.value
  return openEntry.value ? null : lastWritten()?.id
})

function returnTo(id: string): void {
  openSaved(id)
  view.focus()
}

const caption = computed(() => {
  const kind = report.value?.located.kind ?? 'template'
  if (example.value) return t.value.examples[example.value][1]
  return kind === 'template' || kind === 'none' ? '' : t.value.template.kinds[kind]
})
</script>

<template>
  <PaneFrame :title="t.template.title" :stage="1" unnamed>
    <template #tools>
      <ExampleGallery :shown="example" />
      <button class="quiet" @click="filePicker?.click()">
        <AppIcon name="open" /><span class="wide-only">{{ t.template.open }}</span>
      </button>
      <input ref="filePicker" type="file" accept=".vue,.html" hidden @change="openPickedFile" />
    </template>
    <p v-show="caption || ownWork" class="caption">
      <RichText :text="caption" />
      <button v-if="ownWork" @click="returnTo(ownWork)">
        <AppIcon name="previous" />{{ t.template.backToWork }}
      </button>
    </p>
    <div ref="host" class="editor"></div>
    <FindingList v-if="report" :report="report" @choose="jumpTo" />
  </PaneFrame>
</template>

<style scoped>
.caption {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.caption span {
  flex: 1 1 240px;
}
</style>
