<template>
  <main>
    <h1>Catalogue</h1>
    <GroupList :groups="catalogue.groups" />
  </main>
</template>

<script>
import GroupList from '../components/GroupList.vue'
import shop from '../data/shop.json'

export default { components: { GroupList }, data: () => ({ catalogue: shop.catalogue }) }
</script>
