<template>
  <div>
    <Bar :on-close="log" @close="log" rowKey="id" page-size="5" />
    <Bar @close="log" @pageChange="log" />
    <Bar @page-change="log" />
    <Wrapper :onClose="log" @close="log" />
    <component is="Bar" v-bind="{ onClose: log }" />
  </div>
</template>

<script>
import Bar from './Bar.vue'
import Wrapper from './Wrapper.vue'

export default { components: { Bar, Wrapper }, methods: { log: text => console.log(text) } }
</script>
