<template>
  <aside>{{ text }}</aside>
</template>
<script>
export default { props: ['text'] }
</script>
