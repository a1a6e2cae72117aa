<template>
  <div>
    <Badge class="a" title="t" :count="count" @click="count++">inner<template #end>end</template></Badge>
    <Badge :class="{ odd: count % 2 }" />
  </div>
</template>
<script>
import Badge from './Badge.vue'
export default { components: { Badge }, data: () => ({ count: 0 }) }
</script>
