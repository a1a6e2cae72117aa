<template>
  <div>
    <button @click="swapFlags">{{ flags }}</button>
  </div>
</template>

<script>
export default {
  data: () => ({ flags: {} }),
  methods: {
    swapFlags() {
      this.$set(this.flags, 'new', true)
      this.$delete(this.flags, 'old')
    }
  }
}
</script>
