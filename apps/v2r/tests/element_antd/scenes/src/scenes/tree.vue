<template>
  <div>
    <el-tree ref="tree" :data="items" node-key="id" :props="{ label: 'name' }" show-checkbox :default-expanded-keys="[1]" :filter-node-method="(word, item) => item.name.includes(word)"
      @node-click="(item, node) => $log('click', item.id, node.level)" @node-expand="$log('expand', $event.id)" @node-collapse="$log('collapse', $event.id)"
      @check="(item, all) => $log('check', item.id, all.checkedKeys, all.halfCheckedKeys)" />
    <el-tree lazy :load="(node, done) => done(node.level < 2 ? [{ label: 'Level ' + node.level }] : [])">
      <b slot-scope="{ node }">[{{ node.label }}]</b>
    </el-tree>
  </div>
</template>

<script>
export default {
  data: () => ({
    items: [
      { id: 1, name: 'Fruit', children: [{ id: 2, name: 'Fig' }, { id: 3, name: 'Lime' }] },
      { id: 4, name: 'Nuts', children: [{ id: 5, name: 'Pecan' }] }
    ]
  })
}
</script>
