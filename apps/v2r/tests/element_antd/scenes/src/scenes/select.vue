<template>
  <div>
    <el-select id="plain" v-model="id" class="one" clearable @change="$log('change', $event)" @clear="$log('clear')" @visible-change="$log('open', $event)">
      <wrapped-option v-for="item in items" :key="item.id" :item="item" />
    </el-select>
    <el-select v-model="tags" class="many" multiple filterable allow-create @remove-tag="$log('removed', $event)">
      <el-option-group label="Colours"><el-option value="red" /><el-option value="green">Green!</el-option></el-option-group>
    </el-select>
    <el-select v-model="person" class="remote" value-key="id" filterable remote :remote-method="find">
      <el-option v-for="one in found" :key="one.id" :value="one" :label="one.name" />
    </el-select>
    <el-cascader v-model="path" class="place" :options="places" :props="{ value: 'id' }" clearable @change="$log('path', $event)" @expand-change="$log('expand', $event)" />
    <el-cascader v-model="last" class="lazy" :props="{ lazy: true, lazyLoad, emitPath: false }" />
  </div>
</template>

<script>
import WrappedOption from '../WrappedOption.vue'

export default {
  data: () => ({
    id: 9, tags: null, person: '', found: [], path: [], last: null,
    items: [{ id: 0, name: 'Zero' }, { id: 1, name: 'One' }, { id: 2, name: 'Two', off: true }],
    places: [{ id: 1, label: 'Norway', children: [{ id: 11, label: 'Oslo' }] }, { id: 2, label: 'Malta' }]
  }),
  components: { WrappedOption },
  methods: {
    find(query) {
      this.$log('find', query)
      this.found = [{ id: 7, name: query + 'son' }]
    },
    lazyLoad: ({ level }, done) => setTimeout(() => done([{ value: level, label: 'Level ' + level, leaf: level > 0 }]))
  }
}
</script>
