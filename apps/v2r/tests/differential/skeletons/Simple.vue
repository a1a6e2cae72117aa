<template>
  <div><!-- content --></div>
</template>
<script>
import Child from './Child.vue'
export default { components: { Child }, data: () => ({ n: 1, s: 'a', flag: false }) }
</script>
