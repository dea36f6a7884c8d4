<template>
  <main>
    <h1>Orders</h1>
    <el-input v-model="search" placeholder="Search" prefix-icon="el-icon-search" />
    <el-table :data="shown" empty-text="No orders">
      <el-table-column prop="id" label="Number" width="90" />
      <el-table-column prop="item" label="Item" />
      <el-table-column v-slot="{ row }" label="Price">{{ row.cents | money }}</el-table-column>
      <el-table-column v-slot="{ row }" label="State">
        <StateBadge :state="row.state" />
      </el-table-column>
      <el-table-column v-slot="{ row }" width="90">
        <el-button type="text" @click="edited = { ...row }">Edit</el-button>
      </el-table-column>
    </el-table>
    <OrderDialog v-if="edited" :order="edited" @close="edited = null" />
  </main>
</template>

<script>
import { mapState } from 'vuex'
import StateBadge from '../components/StateBadge.vue'

export default {
  components: { StateBadge, OrderDialog: () => import('../components/dialog/OrderDialog.vue') },
  data: () => ({ search: '', edited: null }),
  computed: {
    ...mapState(['orders']),
    shown() {
      const { state } = this.$route.query
      const search = this.search.toLowerCase()
      return this.orders.filter(
        (order) => (!state || order.state === state) && order.item.toLowerCase().includes(search),
      )
    },
  },
}
</script>

<style scoped>
.el-table {
  margin-top: 12px;
}

.el-table ::v-deep th {
  color: var(--accent);
}
</style>
