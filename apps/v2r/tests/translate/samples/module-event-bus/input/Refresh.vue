<template>
  <div>
    <button @click="refresh">Refresh</button>
  </div>
</template>

<script>
import bus from './bus'

export default {
  methods: {
    refresh() {
      bus.$emit('refresh')
    }
  }
}
</script>
