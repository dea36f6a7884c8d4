<template src="./external.html"></template>

<script>
export default { data: () => ({ nothing: null }) }
</script>
