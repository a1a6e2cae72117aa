<template>
  <div class="night">
    <el-table :data="rows" :row-class-name="({ row }) => (row.late ? 'late' : '')">
      <el-table-column prop="name" label="Name" />
    </el-table>
    <el-card><p>Balance 120</p></el-card>
    <el-input v-model="query" />
    <el-checkbox v-model="remember">Remember me</el-checkbox>
  </div>
</template>

<script>
export default {
  data: () => ({ query: 'typed text', remember: true, rows: [{ name: 'Ann', late: true }, { name: 'Bob' }] }),
}
</script>

<style>
.night { padding: 20px; background: #0b1a33; color: #fff; }
.night .el-table, .night .el-table tr, .night .el-table th.el-table__cell { background: transparent; color: #fff; }
.night .el-table .late { background: #900; }
.night .el-card { background: transparent; color: #fff; }
.night .el-input__inner { background: transparent; color: #fff; }
.night .el-checkbox__label { color: #fff !important; }
</style>
