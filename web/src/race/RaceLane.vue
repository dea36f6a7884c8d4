<!-- One side of a race: its name, its time, and a bar beside the slower side's. -->
<script setup lang="ts">
defineProps<{
  name: string
  /** In milliseconds, as is `slowest`. */
  time?: number
  slowest: number
  isOurs: boolean
  isRunning?: boolean
}>()

function duration(milliseconds: number): string {
  const [value, unit] = milliseconds < 1 ? [milliseconds * 1000, 'µs'] : [milliseconds, 'ms']
  return `${Number(value.toPrecision(3))} ${unit}`
}
</script>

<template>
  <div class="lane" :class="{ ours: isOurs }">
    <span class="code">{{ name }}</span>
    <b v-if="time">{{ duration(time) }}</b>
    <span class="track" :class="{ running: isRunning }">
      <span v-if="time" :style="{ width: `${(100 * time) / slowest}%` }"></span>
    </span>
  </div>
</template>

<style scoped>
.lane {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: baseline;
  gap: 6px;
}
.track {
  grid-column: 1 / -1;
  height: 14px;
  border-radius: 4px;
  background: var(--page);
}
.track span {
  display: block;
  min-width: 3px;
  height: 100%;
  border-radius: inherit;
  background: var(--muted);
}
.ours .track span {
  background: var(--accent);
}

@media (prefers-reduced-motion: no-preference) {
  .running {
    animation: pulse 0.6s infinite alternate;
  }
}
@keyframes pulse {
  to {
    background: var(--line);
  }
}
</style>
