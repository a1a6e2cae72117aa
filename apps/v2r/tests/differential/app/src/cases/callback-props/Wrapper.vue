<template>
  <p><Bar v-bind="$attrs" v-on="$listeners" /></p>
</template>

<script>
import Bar from './Bar.vue'

export default { components: { Bar }, inheritAttrs: false }
</script>
