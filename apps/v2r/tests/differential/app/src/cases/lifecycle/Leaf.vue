<template>
  <i>{{ label }} {{ count }}</i>
</template>
<script>
import trace from './trace'
export default { mixins: [trace], props: ['label', 'count'], watch: { count: (now, before) => console.log('count', before, now) } }
</script>
