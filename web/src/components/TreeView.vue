<!-- A foldable tree of any size: only the rows near the screen are in the page. -->
<script setup lang="ts">
import { computed, nextTick, onBeforeUnmount, onMounted, ref, watch } from 'vue'
import type { Outline } from '../analysis/outline'
import { firstWhere } from '../analysis/ranges'
import { useFolding, type Reveal } from './use-folding'

const ROW_HEIGHT = 22
const INDENT = 16
const OVERSCAN = 4
// A tree this small is rendered whole, so that the browser can search and select all of it.
const SMALL_TREE = 120

const props = defineProps<{
  /** Unique on the page. */
  name: string
  label: string
  outline: Outline
  /** The text that the outline's ranges are in. */
  text?: string
  /** Shows only so many rows. */
  limit?: number
  /** The row of the selection. Its descendants are tinted too. */
  linked?: number
  /** Each new value scrolls to its row. */
  reveal?: Reveal | null
}>()
const emit = defineEmits<{
  (event: 'point', row: number | null): void
  (event: 'select', row: number): void
}>()

const scroller = ref<HTMLElement>()
const scrollTop = ref(0)
const height = ref(600)
const cursor = ref(0)
let width = 0

const { unfolded, hasChildren, isFolded, toggle, unfoldTo } = useFolding(
  () => props.outline,
  () => props.text ?? '',
  () => props.limit ?? props.outline.depth.length,
)

/** Where a row is in `unfolded`. A hidden row gives the place of the fold that hides it. */
const placeOf = (row: number): number =>
  firstWhere(unfolded.value.length, (place) => unfolded.value[place] > row) - 1

const shown = computed(() => {
  const rows = unfolded.value
  if (rows.length <= SMALL_TREE) return { first: 0, rows: Array.from(rows) }
  const length = Math.ceil(height.value / ROW_HEIGHT) + 2 * OVERSCAN
  const top = Math.floor(scrollTop.value / ROW_HEIGHT) - OVERSCAN
  const first = Math.max(0, Math.min(top, rows.length - length))
  return { first, rows: Array.from(rows.subarray(first, first + length)) }
})
const cursorRow = computed(() => unfolded.value[placeOf(cursor.value)])
const linkedRow = computed(() => unfolded.value[placeOf(props.linked ?? -1)] ?? -1)

function isInsideLinked(row: number): boolean {
  return row > linkedRow.value && row < props.outline.end[linkedRow.value]
}

/** Leaves at least half the pane for the row's text. */
function scrollSidewaysTo(row: number): void {
  if (!scroller.value) return
  const left = props.outline.depth[row] * INDENT
  const { scrollLeft } = scroller.value
  if (left < scrollLeft || left > scrollLeft + width / 2) {
    scroller.value.scrollLeft = left < width / 2 ? 0 : left - 2 * INDENT
  }
}

async function scrollTo(row: number, margin: number): Promise<void> {
  const top = placeOf(row) * ROW_HEIGHT
  const bottom = top + 2 * ROW_HEIGHT - height.value
  const isInSight = top >= scrollTop.value && bottom <= scrollTop.value
  const target = Math.max(0, top < scrollTop.value ? top - margin : Math.min(top, bottom + margin))
  if (!isInSight) scrollTop.value = target
  await nextTick()
  if (!isInSight) scroller.value?.scrollTo({ top: target })
  // Reading the scroll position lays the page out, which is work for the frame.
  requestAnimationFrame(() => scrollSidewaysTo(unfolded.value[placeOf(row)]))
}

function choose(row: number | undefined): void {
  if (row === undefined) return
  cursor.value = row
  scrollTo(row, 0)
  emit('select', row)
}

function fold(row: number, event: MouseEvent): void {
  if (!hasChildren(row)) return
  event.stopPropagation()
  cursor.value = row
  toggle(row)
}

function onKey(event: KeyboardEvent): void {
  const row = cursorRow.value
  if (row === undefined || event.altKey || event.ctrlKey || event.metaKey) return
  const rows = unfolded.value
  const page = Math.floor(height.value / ROW_HEIGHT)
  const move = (by: number) => () =>
    choose(rows[Math.max(0, Math.min(placeOf(row) + by, rows.length - 1))])
  const isOpen = hasChildren(row) && !isFolded(row)
  const { depth } = props.outline
  const actions: Record<string, () => void> = {
    ArrowDown: move(1),
    ArrowUp: move(-1),
    PageDown: move(page),
    PageUp: move(-page),
    End: move(Infinity),
    Home: move(-Infinity),
    Enter: move(0),
    ArrowRight: () => (isFolded(row) ? toggle(row) : isOpen && choose(row + 1)),
    ArrowLeft: () =>
      isOpen ? toggle(row) : choose(rows.findLast((it) => it < row && depth[it] < depth[row])),
  }
  if (!(event.key in actions)) return
  event.preventDefault()
  actions[event.key]()
}

// Not `pointerover`: rows that scroll under a resting pointer must not take the selection.
function onPoint(event: PointerEvent): void {
  if (event.pointerType === 'touch') return
  const row = (event.target as HTMLElement).closest<HTMLElement>('[data-row]')?.dataset.row
  emit('point', row === undefined ? null : Number(row))
}

function onScroll(): void {
  scrollTop.value = scroller.value!.scrollTop
}

function showRevealed(): void {
  const { reveal } = props
  if (!reveal || reveal.row < 0 || width === 0) return
  if (reveal.unfolds) unfoldTo(reveal.row)
  cursor.value = reveal.row
  scrollTo(reveal.row, height.value / 2)
}

watch(() => props.reveal, showRevealed)

const resizes = new ResizeObserver(([{ contentRect }]) => {
  const isFirst = width === 0
  width = contentRect.width
  height.value = contentRect.height
  onScroll()
  if (isFirst) showRevealed()
})
onMounted(() => resizes.observe(scroller.value!))
onBeforeUnmount(() => resizes.disconnect())
</script>

<template>
  <div
    ref="scroller"
    class="tree"
    :role="unfolded.length > 0 ? 'tree' : 'group'"
    tabindex="0"
    :aria-label="label"
    :aria-activedescendant="shown.rows.includes(cursorRow) ? `${name}-${cursorRow}` : undefined"
    @scroll.passive="onScroll"
    @keydown="onKey"
    @pointermove="onPoint"
    @pointerleave="emit('point', null)"
  >
    <div
      class="rows"
      :style="{
        height: `${unfolded.length * ROW_HEIGHT}px`,
        paddingTop: `${shown.first * ROW_HEIGHT}px`,
        lineHeight: `${ROW_HEIGHT}px`,
      }"
    >
      <div
        v-for="row in shown.rows"
        :id="`${name}-${row}`"
        :key="row"
        class="row"
        :class="{ inside: isInsideLinked(row), cursor: row === cursorRow }"
        :style="{ paddingLeft: `${outline.depth[row] * INDENT + 6}px` }"
        role="treeitem"
        :aria-level="outline.depth[row] + 1"
        :aria-expanded="hasChildren(row) ? (isFolded(row) ? 'false' : 'true') : undefined"
        :aria-selected="row === linkedRow ? 'true' : 'false'"
        :data-row="row"
        @click="choose(row)"
      >
        <span class="twisty" @click="fold(row, $event)"></span>
        <slot :row="row" :folded="isFolded(row)"></slot>
      </div>
    </div>
  </div>
</template>

<style scoped>
.tree {
  flex: 1;
  min-height: 0;
  padding: 6px 0;
  overflow: auto;
  overflow-anchor: none;
  contain: strict;
  outline: none;
}
.rows {
  width: max-content;
  min-width: 100%;
}
.row {
  display: flex;
  align-items: center;
  height: 1lh;
  padding-right: 14px;
  white-space: pre;
  cursor: default;
}
.inside {
  background: var(--linked-wash);
}
[aria-selected='true'] {
  background: var(--linked);
  box-shadow: inset 2px 0 var(--focus);
}
.tree:focus-visible {
  box-shadow: inset 0 0 0 1px var(--focus);
}
.tree:focus-visible .cursor {
  outline: 2px solid var(--focus);
  outline-offset: -2px;
}
.twisty {
  display: grid;
  flex: none;
  place-items: center;
  width: 20px;
  height: 100%;
}
[aria-expanded] > .twisty {
  cursor: pointer;
}
[aria-expanded] > .twisty::before {
  content: '';
  width: 4px;
  height: 4px;
  border: solid var(--muted);
  border-width: 0 1.5px 1.5px 0;
  transform: rotate(-45deg);
}
[aria-expanded='true'] > .twisty::before {
  transform: translateY(-1px) rotate(45deg);
}
</style>
