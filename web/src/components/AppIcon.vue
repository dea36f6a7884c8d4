<script setup lang="ts">
const PATHS: Record<string, string> = {
  check: 'M3 8.5l3.2 3.2L13 4.5',
  close: 'M4 4l8 8M12 4l-8 8',
  copy: 'M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1',
  open: 'M8 10.5v-8M5 5.5l3-3 3 3M2.5 10.5v3h11v-3',
  link: 'M6.5 9.5l3-3M7 4.5l1-1a3.18 3.18 0 014.5 4.5l-1 1M9 11.5l-1 1A3.18 3.18 0 013.5 8l1-1',
  options:
    'M2 4.5h6M12 4.5h2M2 11.5h2M8 11.5h6M10 2.5a2 2 0 100 4 2 2 0 000-4M6 9.5a2 2 0 100 4 2 2 0 000-4',
  light: 'M13.5 9.5a5.7 5.7 0 11-7-7 4.8 4.8 0 007 7z',
  dark: 'M8 5a3 3 0 100 6 3 3 0 000-6M8 1v1M8 14v1M1 8h1M14 8h1M3 3l.8.8M12.2 12.2l.8.8M3 13l.8-.8M12.2 3.8L13 3',
  first: 'M4 3.5v9M12 3.5L7.5 8l4.5 4.5',
  previous: 'M10 3.5L5.5 8l4.5 4.5',
  next: 'M6 3.5L10.5 8 6 12.5',
  last: 'M12 3.5v9M4 3.5L8.5 8 4 12.5',
  recent: 'M8 2a6 6 0 100 12A6 6 0 008 2M8 4.8V8l2.2 1.4',
  add: 'M8 3v10M3 8h10',
  remove: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9',
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
}

defineProps<{ name: string }>()
</script>

<template>
  <svg viewBox="0 0 16 16" aria-hidden="true"><path :d="PATHS[name]" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 15px;
  height: 15px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
