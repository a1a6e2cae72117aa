<template>
  <ul><Tree :node="root" @pick="$event.name += '!'" /></ul>
</template>
<script>
import Tree from './Tree.vue'
export default { components: { Tree }, data: () => ({ root: { name: 'a', children: [{ name: 'b', children: [{ name: 'c' }] }, { name: 'd' }] } }) }
</script>
