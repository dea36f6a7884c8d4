<template>
  <ul>
    <GroupItem v-for="group in groups" :key="group.name" :group="group" />
  </ul>
</template>

<script>
import GroupItem from './GroupItem.vue'

export const INDENT = 20

export default { components: { GroupItem }, props: { groups: { type: Array, required: true } } }
</script>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  line-height: 28px;
}
</style>
