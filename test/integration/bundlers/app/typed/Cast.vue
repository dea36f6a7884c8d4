<script lang="ts">
// The script has no types, so that a project needs no rule for TypeScript.
export default {
  data: function () {
    return { size: 2, nothing: null }
  },
}
</script>

<template>
  <p id="cast">
    <b :title="size as number | string" @click="size!++">{{ (size as number).toFixed(1) }}</b>
    <i @click="(nothing as any)!.inCast<string>()">require("./text.svg")</i>
    <img src="../dot.svg" />
  </p>
</template>
