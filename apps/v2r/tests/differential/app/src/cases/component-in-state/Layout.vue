<template>
  <div ref="pane"><Probe :element="$refs.pane" /></div>
</template>
<script>
import Probe from './Probe.vue'
export default { components: { Probe } }
</script>
