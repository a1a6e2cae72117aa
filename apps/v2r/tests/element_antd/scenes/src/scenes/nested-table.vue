<template>
  <div>
    <el-table class="tree" :data="directories" row-key="id" lazy :load="(row, node, done) => done([{ id: 9, name: 'Fetched' }])" @expand-change="(row, open) => $log('tree', row.id, open)">
      <el-table-column label="Folder"><el-table-column prop="name" label="Name" /><el-table-column prop="id" label="Id" /></el-table-column>
    </el-table>
    <el-table class="panels" :data="[{ id: 5 }]" @expand-change="(row, open) => $log('panel', open)">
      <el-table-column type="expand"><template slot-scope="{ row }">Inside {{ row.id }}</template></el-table-column>
      <el-table-column prop="id" label="Number" fixed="right" />
    </el-table>
    <el-table :data="[]"><el-table-column label="None" /></el-table>
  </div>
</template>

<script>
export default {
  data: () => ({
    directories: [{ id: 1, name: 'Open', children: [{ id: 2, name: 'Child' }] }, { id: 3, name: 'Lazy', hasChildren: true }]
  })
}
</script>
