<template>
  <div>
    <button @click="shown = true">Show</button>
    <component :is="routes[0].component" v-if="shown" />
  </div>
</template>
<script>
import Layout from './Layout.vue'
export default { data: () => ({ shown: false, routes: [{ component: Layout }] }) }
</script>
