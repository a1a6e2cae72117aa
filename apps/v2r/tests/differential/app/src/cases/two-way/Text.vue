<template>
  <p><input v-model="inner" /><button @click="$emit('update:pageSize', pageSize + 1), $emit('update:tone', 'dark')">{{ pageSize }} {{ tone }}</button></p>
</template>
<script>
export default {
  props: ['value', 'pageSize', 'tone'],
  computed: {
    inner: {
      get() {
        return this.value
      },
      set(value) {
        this.$emit('input', value)
      },
    },
  },
}
</script>
