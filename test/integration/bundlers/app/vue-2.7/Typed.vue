<script lang="ts">
type Nothing = null

export default {
  data: () => ({ nothing: null as Nothing }),
  methods: {
    fail(): never {
      throw new Error('inScript')
    },
  },
}
</script>

<template>
  <p id="typed">
    <a href="#" @click="nothing.inTyped()">Template</a>
    <button @click="fail">Script</button>
  </p>
</template>
