<template>
  <div>
    <el-cascader v-model="leaf" class="leaf" :options="places" />
    <el-cascader v-model="level" class="level" :options="places" :props="{ checkStrictly: true }" />
    <el-cascader v-model="levels" class="levels" :options="places" :props="{ checkStrictly: true, multiple: true }" />
    <el-cascader v-model="leaves" class="leaves" :options="places" :props="{ multiple: true }" />
  </div>
</template>

<script>
export default {
  data: () => ({
    leaf: [], level: [], levels: [], leaves: [],
    places: [{ value: 1, label: 'Norway', children: [{ value: 11, label: 'Oslo' }, { value: 12, label: 'Bergen' }] }]
  })
}
</script>
