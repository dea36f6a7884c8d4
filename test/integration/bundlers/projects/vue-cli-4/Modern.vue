<template>
  <p id="modern">{{ user?.name ?? `No ${kind}` }}</p>
</template>

<script>
export default { data: () => ({ user: null, kind: 'user' }) }
</script>
