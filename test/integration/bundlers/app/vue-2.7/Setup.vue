<template>
  <p id="setup" @click="count++">{{ count }} <Card /></p>
</template>

<script setup>
import { ref } from 'vue'
import Card from '../Card.vue'

const count = ref(41)
</script>
