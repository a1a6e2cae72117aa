<template>
  <div>
    <input v-model="query.text" />
  </div>
</template>

<script>
export default {
  props: { page: Number },
  data: () => ({ query: { text: '' } }),
  watch: {
    page(current, previous) {
      console.log(current, previous)
    },
    query: { handler: 'search', deep: true, immediate: true }
  },
  methods: {
    search() {
      this.$emit('search', this.query.text)
    }
  }
}
</script>
