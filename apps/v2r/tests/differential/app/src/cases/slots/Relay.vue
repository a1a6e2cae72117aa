<template>
  <Panel>
    <template v-for="(_, name) in $scopedSlots" #[name]="scope"><slot :name="name" v-bind="scope" /></template>
  </Panel>
</template>
<script>
import Panel from './Panel.vue'
export default { components: { Panel } }
</script>
