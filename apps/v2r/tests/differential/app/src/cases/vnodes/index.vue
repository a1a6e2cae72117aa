<template>
  <div>
    <button @click="labels.push('t' + labels.length)">add</button>
    <Tabs><Tab v-for="label in labels" :key="label" :label="label" /></Tabs>
    <Words>one <b>two {{ labels.length }}</b></Words>
  </div>
</template>
<script>
import { Tab, Tabs, Words } from './parts'
export default { components: { Tab, Tabs, Words }, data: () => ({ labels: ['a'] }) }
</script>
