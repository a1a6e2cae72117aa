<template>
  <div><header><Banner /></header><main><router-view /></main></div>
</template>

<script>
import Banner from './pages/Banner.vue'

export default { components: { Banner } }
</script>
