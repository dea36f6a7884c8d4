<template>
  <div class="app">
    <header>
      <img src="./assets/logo.svg" alt="" />
      <el-menu mode="horizontal" :default-active="$route.path" router>
        <el-menu-item v-for="(title, path) in pages" :key="path" :index="path">
          {{ title }}
        </el-menu-item>
      </el-menu>
    </header>
    <router-view class="page" />
  </div>
</template>

<script>
export default {
  data: () => ({ pages: { '/': 'Overview', '/orders': 'Orders', '/catalogue': 'Catalogue' } }),
}
</script>

<style scoped>
header {
  display: flex;
  gap: 16px;
  align-items: center;
  padding: 0 24px;
  border-bottom: 1px solid var(--line);
  background: white;
}

header >>> .el-menu-item.is-active {
  border-bottom-color: var(--accent);
}

.page {
  max-width: 800px;
  margin: 24px auto;
  animation: appear 0.2s;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}

@media (width > 600px) {
  .page {
    padding: 0 24px;
  }
}
</style>

<style>
h1 {
  color: var(--accent);
}
</style>
