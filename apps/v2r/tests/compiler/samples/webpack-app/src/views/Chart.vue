<template>
  <fancy-chart />
</template>

<script>
import FancyChart from 'vue-fancy-chart'
import helper from 'never-declared'

export default { components: { FancyChart }, created() { helper() } }
</script>

<style lang="scss">
@import '~vue-fancy-chart/theme';
.chart { color: $fancy-ink; }
</style>
