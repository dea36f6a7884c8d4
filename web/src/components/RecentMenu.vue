<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { listEntries, removeEntry, storeEntry, type Entry } from '../state/library'
import { openEntry, openNew, openSaved, saveNow } from '../state/persistence'
import { t } from '../state/preferences'
import AppIcon from './AppIcon.vue'
import { clip } from './labels'

const menu = ref<HTMLElement>()
const entries = shallowRef<Entry[]>([])
/** These stay listed until the menu closes, so that a slip can be taken back. */
const removed = ref<string[]>([])

function refresh({ newState }: ToggleEvent): void {
  if (newState !== 'open') return
  saveNow()
  entries.value = listEntries()
  removed.value = []
}

function open(entry?: Entry): void {
  menu.value!.hidePopover()
  if (entry) openSaved(entry.id)
  else openNew()
}

function toggleRemoved(entry: Entry): void {
  if (removed.value.includes(entry.id)) {
    storeEntry(entry)
    removed.value = removed.value.filter((id) => id !== entry.id)
  } else {
    removeEntry(entry.id)
    removed.value.push(entry.id)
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
  <div>
    <button popovertarget="recent" class="quiet">
      <AppIcon name="recent" /><span class="wide-only">{{ t.recent.title }}</span>
    </button>
    <div
      id="recent"
      ref="menu"
      popover
      role="group"
      :aria-label="t.recent.title"
      @beforetoggle="refresh"
    >
      <ul v-if="entries.length > 0">
        <li v-for="entry in entries" :key="entry.id">
          <button
            class="quiet workspace"
            :disabled="removed.includes(entry.id)"
            @click="open(entry)"
          >
            <span class="code">{{ titleOf(entry) }}</span>
            <span>{{ detailsOf(entry) }}</span>
          </button>
          <button v-if="entry.id !== openEntry?.id" class="quiet" @click="toggleRemoved(entry)">
            <template v-if="removed.includes(entry.id)">{{ t.recent.restore }}</template>
            <template v-else>
              <AppIcon name="remove" /><span class="wide-only">{{ t.recent.remove }}</span>
            </template>
          </button>
        </li>
      </ul>
      <p class="muted">{{ t.recent.help }}</p>
      <button @click="open()"><AppIcon name="add" />{{ t.recent.create }}</button>
    </div>
  </div>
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
