<template>
  <aside :class="{ open }"><button @click="open = !open">{{ open }}</button><div ref="chart" /><slot /></aside>
</template>
<script>
export default {
  data: () => ({ open: false }),
  mounted() {
    document.body.insertBefore(this.$el, document.body.firstChild)
    this.$refs.chart.innerHTML = '<canvas></canvas>'
  },
  beforeDestroy() {
    this.$el.remove()
  },
}
</script>
