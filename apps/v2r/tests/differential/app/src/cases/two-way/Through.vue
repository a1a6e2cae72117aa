<template>
  <Words v-bind="$attrs" v-on="$listeners" />
</template>
<script>
import Words from './Text.vue'
export default { components: { Words }, inheritAttrs: false }
</script>
