<template>
  <li>
    <el-link :icon="icon" :disabled="!group.groups" @click="isOpen = !isOpen">
      {{ group.name }}
    </el-link>
    <GroupList v-if="isOpen" :groups="group.groups" :style="{ marginLeft: `${indent}px` }" />
  </li>
</template>

<script>
// The list imports this item, so it can be used only once both have run.
import GroupList, { INDENT } from './GroupList.vue'

export default {
  props: { group: { type: Object, required: true } },
  data: () => ({ isOpen: false, indent: INDENT }),
  computed: { icon: ({ isOpen }) => (isOpen ? 'el-icon-folder-opened' : 'el-icon-folder') },
  beforeCreate() {
    this.$options.components.GroupList = GroupList
  },
}
</script>

<style scoped>
li {
  line-height: 20px;
}
</style>
