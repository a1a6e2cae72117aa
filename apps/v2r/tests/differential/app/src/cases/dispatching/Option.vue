<template>
  <button @click="dispatch('Group', 'picked', $parent.$parent.$options.name)">{{ heard }}</button>
</template>
<script>
import emitter from './emitter'
export default {
  name: 'Choice',
  mixins: [emitter],
  data: () => ({ heard: 0 }),
  created() {
    this.$on('reset', value => (this.heard += value))
    this.$root.$on('everyone', () => this.heard++)
  },
}
</script>
