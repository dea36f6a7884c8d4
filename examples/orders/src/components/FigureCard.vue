<template>
  <el-card shadow="never">
    <p class="label">{{ label }}</p>
    <p class="value"><slot /></p>
    <el-link v-if="$listeners.open" @click="$emit('open')">Show {{ label }}</el-link>
  </el-card>
</template>

<script>
import Vue from 'vue'

export default Vue.extend({ props: { label: { type: String, required: true } } })
</script>

<style scoped>
p {
  margin: 0 0 8px;

  &.label {
    color: dimgray;
    text-transform: capitalize;

    &::after {
      content: ':';
    }
  }
}

.el-card /deep/ .el-card__body {
  padding: 12px;
}
</style>
