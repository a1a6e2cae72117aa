<template>
  <el-button @click="count++">Count {{ count }}</el-button>
</template>

<script>
export default {
  data: () => ({ count: 0 }),
  mounted() {
    this.$watch('count', () => this.$log('text', this.$el.innerText))
  }
}
</script>
