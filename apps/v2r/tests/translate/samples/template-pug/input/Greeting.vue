<template lang="pug">
section.greeting
  p(v-if="name") Hello {{ name }}
</template>

<script>
export default { props: { name: String } }
</script>
