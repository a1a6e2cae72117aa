<template>
  <li><slot /> / <slot name="title">untitled</slot> / <slot name="more" :n="value" /><button @click="$emit('input', value + 1)">up</button></li>
</template>
<script>
export default { props: ['value'] }
</script>
