<template>
  <div>
    <el-cascader-panel v-model="path" :options="[{ value: 'a', label: 'Asia', children: [{ value: 'j', label: 'Japan' }] }]" />
    <el-calendar v-model="day"><template slot="dateCell" slot-scope="{ data }">{{ data.day }}{{ data.isSelected ? '!' : '' }}</template></el-calendar>
  </div>
</template>

<script>
export default {
  data: () => ({
    path: [], day: new Date(2024, 4, 6)
  })
}
</script>
