<template>
  <button @click="$emit('flip', !on)">{{ on }} {{ value }}</button>
</template>
<script>
export default { model: { prop: 'on', event: 'flip' }, props: ['on', 'value'] }
</script>
