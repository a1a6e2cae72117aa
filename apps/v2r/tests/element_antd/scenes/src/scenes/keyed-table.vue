<template>
  <el-table :data="rows">
    <el-table-column v-slot="{ row }">{{ notes[row.id].text }} <note :id="row.id" /></el-table-column>
  </el-table>
</template>

<script>
const Note = { inject: ['page'], props: ['id'], template: '<b>{{ page.notes[id].text }}</b>' }

export default {
  components: { Note },
  provide() {
    return { page: this }
  },
  data: () => ({ rows: [{ id: 1 }], notes: { 1: { text: 'First' } } })
}
</script>
