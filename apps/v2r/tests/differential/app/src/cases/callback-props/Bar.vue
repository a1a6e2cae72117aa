<template>
  <button @click="close">{{ Object.keys($attrs) }} {{ Object.keys($listeners).length }}</button>
</template>

<script>
export default {
  props: { onClose: Function },
  methods: {
    close() {
      if (this.onClose) this.onClose('prop')
      this.$emit('close', 'event')
      this.$emit('pageChange', 'camel')
      this.$emit('page-change', 'kebab')
    }
  }
}
</script>
