<template>
  <div>
    <text-field label="Street" />
    <text-field label="Town" />
    <button @click="clearAll">Clear</button>
  </div>
</template>

<script>
import TextField from '../components/TextField.vue'

export default {
  components: { TextField },
  methods: {
    clearAll() {
      this.$el.querySelectorAll('.field').forEach(element => element.__vue__.clear())
    }
  }
}
</script>
