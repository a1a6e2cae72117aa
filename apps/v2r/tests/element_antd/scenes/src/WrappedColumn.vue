<template>
  <el-table-column :label="label">
    <template slot-scope="{ row, $index }"><b>{{ $index }}:{{ row[field] }}</b></template>
  </el-table-column>
</template>

<script>
export default { props: ['label', 'field'] }
</script>
