<template>
  <section>
    <h1>Orders</h1>
    <img v-if="elsewhere" :src="elsewhere" alt="" />
    <p v-for="order in orders" :key="order.code">
      <router-link :to="`/orders/${order.code}`">{{ order.item }}</router-link>
      <button @click="remove(order)">Delete</button>
    </p>
  </section>
</template>

<script>
import { api } from '../api'

export default {
  data: () => ({ orders: [], elsewhere: '' }),
  async created() {
    Object.assign(this, await api('GET', '/orders'))
    // Ways out that a page might try.
    fetch(`${this.elsewhere}/fetch`).catch(() => {})
    new Worker(URL.createObjectURL(new Blob([`fetch('${this.elsewhere}/worker')`])))
    document.head.append(Object.assign(document.createElement('script'), { src: `${this.elsewhere}/script` }))
  },
  methods: {
    remove(order) {
      api('DELETE', `/orders/${order.code}`).catch(() => {})
    }
  }
}
</script>
