<template>
  <div>
    <input ref="query" />
    <button @click="focusQuery">Search</button>
  </div>
</template>

<script>
export default {
  methods: {
    focusQuery() {
      this.$refs.query.focus()
    }
  }
}
</script>
