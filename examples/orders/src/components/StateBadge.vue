<template functional>
  <span class="badge" :class="props.state">{{ props.state }}</span>
</template>

<style scoped>
.badge {
  padding: 2px 8px;
  border-radius: 8px;
  background: #eef1ef;
}

.sent {
  background: var(--accent);
  color: white;
}
</style>
