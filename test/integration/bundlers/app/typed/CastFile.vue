<template src="./cast.html"></template>

<script lang="tsx">
export default {}
</script>
