<template>
  <div><Plain /><Derived /></div>
</template>
<script>
import Plain from './Base.vue'
import Derived from './Derived.vue'
export default { components: { Plain, Derived } }
</script>
