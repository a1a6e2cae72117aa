<template>
  <p><Leaf label="left" :count="count" /><Leaf label="right" :count="0" /></p>
</template>
<script>
import Leaf from './Leaf.vue'
import trace from './trace'
export default { components: { Leaf }, mixins: [trace], props: ['label', 'count'] }
</script>
