<template>
  <div>
    <el-table :data="visibleOrders" size="mini">
      <el-table-column prop="item" label="Item" />
      <el-table-column label="State">
        <template #default="{ row }"><el-tag :type="row.paid ? 'success' : 'warning'">{{ row.paid ? 'Paid' : 'Due' }}</el-tag></template>
      </el-table-column>
      <el-table-column label="Total">
        <template #default="{ row }"><span class="total">{{ row.total }}</span></template>
      </el-table-column>
      <el-table-column width="200">
        <template #default="{ row }">
          <el-button size="mini" @click="shown = row">Details</el-button>
          <el-button size="mini" type="success" :disabled="row.paid" @click="row.paid = true">Pay</el-button>
        </template>
      </el-table-column>
    </el-table>
    <el-pagination :current-page.sync="page" :page-size="2" :total="orders.length" layout="prev, pager, next" />
    <el-dialog :visible="shown !== null" title="Order" @close="shown = null">
      <p v-if="shown" class="summary">{{ shown.item }} costs {{ shown.total }}</p>
    </el-dialog>
  </div>
</template>

<script>
export default {
  data: () => ({
    page: 1,
    shown: null,
    orders: [
      { item: 'Kettle', total: 30, paid: false },
      { item: 'Lamp', total: 55, paid: true },
      { item: 'Desk', total: 240, paid: false },
    ],
  }),
  computed: {
    visibleOrders() {
      return this.orders.slice((this.page - 1) * 2, this.page * 2)
    },
  },
}
</script>

<style scoped>
.total { font-weight: bold; color: #b0243b; }
.summary { text-align: center; }
</style>
