<template>
  <b>{{ count }}</b>
</template>
<script>
export default {
  props: ['count'],
  watch: {
    count: {
      immediate: true,
      handler(count) {
        this.$emit('seen', `saw ${count}`)
        this.$nextTick(() => console.log(this.$el.textContent))
      },
    },
  },
}
</script>
