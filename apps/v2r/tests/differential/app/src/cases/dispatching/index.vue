<template>
  <div><Wrapper><Choice /></Wrapper><button @click="broadcast('Choice', 'reset', 10), $root.$emit('everyone')">{{ picked }}</button></div>
</template>
<script>
import emitter from './emitter'
import Choice from './Option.vue'
import Wrapper from './Wrapper.vue'
export default {
  name: 'Group',
  components: { Choice, Wrapper },
  mixins: [emitter],
  data: () => ({ picked: '' }),
  created() {
    this.$on('picked', value => (this.picked += value))
  },
}
</script>
