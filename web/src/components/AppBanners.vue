<!-- What the user must know now. Each banner is shown for as long as it is true. -->
<script setup lang="ts">
import { unstored } from '../state/library'
import { isDeleted, keepDeleted } from '../state/persistence'
import { t } from '../state/preferences'
import { failure } from '../state/report'
import { notice } from '../state/session'
import AppIcon from './AppIcon.vue'
import RichText from './RichText.vue'

// A banner's button goes away, and the view is what comes after it.
const focusView = (): void => document.getElementById('view')!.focus({ preventScroll: true })

function dismiss(): void {
  notice.value = null
  focusView()
}

function keep(): void {
  keepDeleted()
  focusView()
}
</script>

<template>
  <div class="banners">
    <p v-if="unstored.size > 0" role="alert">{{ t.notSaved }}</p>
    <p v-if="isDeleted" role="alert">
      {{ t.deleted }}<button @click="keep">{{ t.keep }}</button>
    </p>
    <p v-if="failure" role="alert">
      <span
        >{{ t.failures[failure.stage] }} <code lang="en">{{ failure.detail }}</code></span
      >
    </p>
    <p v-if="notice" role="alert">
      <RichText :text="t.notices[notice]" />
      <button class="quiet" :aria-label="t.dismiss" @click="dismiss">
        <AppIcon name="close" />
      </button>
    </p>
  </div>
</template>

<style scoped>
.banners {
  position: sticky;
  top: 6px;
  z-index: 400;
}
p {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  min-height: 38px;
  margin-bottom: 10px;
  padding: 4px 6px 4px 14px;
  border: 1px solid var(--amber);
  border-radius: 10px;
  background: var(--dynamic-wash);
  overflow-wrap: anywhere;
}
</style>
