<template>
  <button @click="add">{{ count }}</button>
</template>

<script>
export default {
  data: () => ({ count: 0 }),
  methods: {
    add() {
      this.count++
      this.$emit('change', this.count)
    }
  }
}
</script>
