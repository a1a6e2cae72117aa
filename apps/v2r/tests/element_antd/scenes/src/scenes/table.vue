<template>
  <div>
    <el-table ref="table" :data="rows" highlight-current-row show-summary :row-class-name="({ row }) => (row.size > 5 ? 'big' : '')"
      @selection-change="$log('selection', $event.map(row => row.name))" @select="(all, row) => $log('select', row.name)"
      @select-all="$log('all', $event.length)" @row-click="(row, column) => $log('row', row.name, column.label)"
      @current-change="$log('current', $event)" @sort-change="$log('sort', $event.prop, $event.order)" @filter-change="$log('filter', $event)">
      <el-table-column type="selection" :selectable="row => row.name !== 'Cy'" />
      <el-table-column type="index" />
      <el-table-column prop="name" label="Name" column-key="name" :filters="[{ text: 'Only Al', value: 'Al' }]" :filter-method="(value, row) => row.name === value" />
      <el-table-column v-if="extra" label="Extra"><template slot-scope="{ row }">{{ extra.unit }}{{ row.size }}</template></el-table-column>
      <el-table-column prop="size" label="Size" sortable />
      <wrapped-column v-for="field in fields" :key="field" :label="'Own ' + field" :field="field" />
      <el-table-column prop="home.town" :formatter="(row, column, value) => value + '!'"><template slot="header">Town</template></el-table-column>
    </el-table>
  </div>
</template>

<script>
import WrappedColumn from '../WrappedColumn.vue'

export default {
  data: () => ({
    rows: [{ name: 'Bo', size: 9, home: { town: 'X' } }, { name: 'Al', size: 2.5, home: { town: 'Y' } }, { name: 'Cy', size: 4, home: { town: 'Z' } }],
    fields: ['name', 'size'],
    extra: null
  }),
  components: { WrappedColumn }
}
</script>
