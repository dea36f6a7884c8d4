<template>
  <ol id="rows">
    <Row v-for="name in names" :key="name" :name="name">
      <template #default="{ length }">{{ name }}:{{ length }}</template>
    </Row>
    <!-- prettier-ignore -->
    <button @click="(add)">Add</button>
    <Card />
    <Badge label="old" />
  </ol>
</template>

<script>
import Badge from './Badge.vue'
import Card from './Card.vue'

const Row = {
  props: ['name'],
  render(h) {
    return h('p', this.$scopedSlots.default({ length: this.name.length }))
  },
}

export default {
  components: { Badge, Card, Row },
  data: () => ({ names: ['Ada'] }),
  methods: {
    add() {
      this.names.push('Grace')
    },
  },
}
</script>
