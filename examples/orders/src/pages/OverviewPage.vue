<template>
  <main>
    <h1>Overview</h1>
    <div class="figures">
      <FigureCard label="Takings">{{ $store.getters.takings | money }}</FigureCard>
      <FigureCard v-for="state in states" :key="state" :label="state" @open="open(state)">
        {{ $store.getters.countOf(state) }}
      </FigureCard>
    </div>
  </main>
</template>

<script>
import FigureCard from '../components/FigureCard.vue'
// The router imports this page too.
import { router } from '../router.js'
import { STATES } from '../store.js'

export default {
  components: { FigureCard },
  data: () => ({ states: STATES }),
  methods: { open: (state) => router.push({ path: '/orders', query: { state } }) },
}
</script>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 12px;
}

.figures :deep(.value) {
  font-size: 28px;
}
</style>
