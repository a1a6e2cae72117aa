<template>
  <h1 v-if="order">{{ order.item }}</h1>
</template>

<script>
import { api } from '../api'

export default {
  data: () => ({ order: null }),
  async created() {
    this.order = await api('GET', `/orders/${this.$route.params.code}`)
  }
}
</script>
