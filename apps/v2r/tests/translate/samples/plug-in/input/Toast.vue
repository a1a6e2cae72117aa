<template>
  <transition name="fade"><p v-show="shown" role="status">{{ text }}</p></transition>
</template>

<script>
export default { props: ['text'], data: () => ({ shown: true }) }
</script>
