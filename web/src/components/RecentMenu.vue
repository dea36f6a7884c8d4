<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { listEntries, removeEntry, revision, storeEntry, type Entry } from '../state/library'
import { openEntry, openNew, openSaved, saveNow } from '../state/persistence'
import { t } from '../state/preferences'
import AppIcon from './AppIcon.vue'
import { clip } from './labels'
import PopoverMenu from './PopoverMenu.vue'

const isOpen = ref(false)
/** These stay listed until the menu closes, so that a slip can be taken back. */
const removed = shallowRef<Entry[]>([])

const entries = computed(() => {
  void revision.value
  if (!isOpen.value) return []
  return [...listEntries(), ...removed.value].sort((a, b) => b.savedAt - a.savedAt)
})

function onToggle(opens: boolean): void {
  saveNow()
  isOpen.value = opens
  removed.value = []
}

function toggleRemoved(entry: Entry): void {
  if (removed.value.includes(entry)) {
    storeEntry(entry)
    removed.value = removed.value.filter((other) => other !== entry)
  } else {
    removed.value = removed.value.concat(removeEntry(entry.id) ?? [])
  }
}

const titleOf = ({ workspace: { fileName, template } }: Entry): string =>
  fileName || clip(template.slice(0, 400).trim().replace(/\s+/g, ' '), 80) || t.value.recent.blank

function detailsOf({ id, workspace, savedAt }: Entry): string {
  const { lang } = document.documentElement
  const time = new Date(savedAt).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' })
  const { characters, open } = t.value.recent
  const details = [time, characters(workspace.template.length)]
  return (id === openEntry.value?.id ? [open, ...details] : details).join(' · ')
}
</script>

<template>
  <PopoverMenu v-slot="{ close }" name="recent" :title="t.recent.title" @toggle="onToggle">
    <ul v-if="entries.length > 0">
      <li v-for="entry in entries" :key="entry.id">
        <button
          class="quiet workspace"
          :disabled="removed.includes(entry)"
          @click="(close(), openSaved(entry.id))"
        >
          <span class="code">{{ titleOf(entry) }}</span>
          <span>{{ detailsOf(entry) }}</span>
        </button>
        <button v-if="entry.id !== openEntry?.id" class="quiet" @click="toggleRemoved(entry)">
          <template v-if="removed.includes(entry)">{{ t.recent.restore }}</template>
          <template v-else>
            <AppIcon name="remove" /><span class="wide-only">{{ t.recent.remove }}</span>
          </template>
        </button>
      </li>
    </ul>
    <p class="muted">{{ t.recent.help }}</p>
    <button @click="(close(), openNew())"><AppIcon name="add" />{{ t.recent.create }}</button>
  </PopoverMenu>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 4px 0;
  border-bottom: 1px solid var(--line);
}
.workspace {
  display: grid;
  flex: 1;
  justify-content: stretch;
  gap: 0;
  min-width: 0;
  height: auto;
  margin-left: -9px;
  padding-block: 4px;
  font-size: 12px;
  font-weight: 400;
  text-align: left;
}
.workspace span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.code {
  color: var(--text);
}
p {
  margin: 10px 0;
  font-size: 12px;
}
</style>
