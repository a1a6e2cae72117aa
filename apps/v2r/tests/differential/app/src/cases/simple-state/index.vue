<template>
  <div><Counter /><Counter /><Twice><Shown :count="1" /></Twice></div>
</template>
<script>
import Counter from './Counter.vue'
import Shown from './Shown.vue'
const Twice = { data: () => ({ moved: false }), template: '<div><button @click="moved = !moved" /><p v-if="moved"><slot /></p><i v-else><slot /></i></div>' }
export default { components: { Counter, Shown, Twice } }
</script>
