<script>
import Badge from './Badge.vue'
import Card from './Card.vue'
import External from './External.vue'

export default {
  components: { Badge, Card, External },
  data: () => ({ name: 'Ada', saves: 0, rows: [{ cell: { text: 'one' } }], nothing: null }),
  methods: {
    async save() {
      this.saves++
    },
  },
}
</script>

<template>
  <main>
    <h1>Hello, {{ name }}</h1>
    <input v-model="name" />
    <img src="./dot.svg" srcset="./dot.svg 1x, ./dot.svg#large 2x" />
    <img src="@/dot.svg" /><a id="fail" href="#" @click="nothing.inHandler()">Fail</a>
    <!-- Vue's own compiler makes a handler that never calls this function. -->
    <button id="save" @click="async () => await save()">Saved {{ saves }}</button>
    <Badge label="new" />
    <Card />
    <External />
    <ul>
      <li v-for="(row, index) in rows" :key="index" :title="row.cell.text" @click="row.cell = null">
        Row
      </li>
    </ul>
  </main>
</template>

<style scoped>
h1 {
  color: rgb(0, 128, 0);
}
</style>
