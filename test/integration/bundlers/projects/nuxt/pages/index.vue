<template>
  <div><App /><Cast /><CastFile /></div>
</template>

<script>
import App from '../App.vue'
import Cast from '../typed/Cast.vue'
import CastFile from '../typed/CastFile.vue'

export default {
  components: { App, Cast, CastFile },
  mounted() {
    window.stacks = []
  },
}
</script>
