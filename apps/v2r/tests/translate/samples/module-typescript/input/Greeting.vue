<template>
  <p>{{ greet(name) }}</p>
</template>

<script lang="ts">
import Vue from 'vue'

export default Vue.extend({
  props: { name: { type: String, required: true } },
  methods: {
    greet(name: string): string {
      return `Hello ${name}`
    }
  }
})
</script>
