<template>
  <section>
    <h1>Orders</h1>
    <AcmeGrid :fields="fields" :items="shown" empty-text="No orders" />
    <p>Open: {{ open.length }}</p>
    <acme-button kind="main" :disabled="!open.length" @press="shipNext">Ship the next</acme-button>
    <acme-button ripple @press="openOnly = !openOnly">{{ openOnly ? 'Show all' : 'Show open' }}</acme-button>
  </section>
</template>

<script>
import { AcmeGrid } from '@acme/grid'

export default {
  components: { AcmeGrid },
  data() {
    return {
      openOnly: false,
      fields: [
        { key: 'number', title: 'Order' },
        { key: 'state', title: 'State' }
      ],
      orders: [
        { number: 'A-1001', state: 'open' },
        { number: 'A-1002', state: 'open' }
      ]
    }
  },
  computed: {
    open() {
      return this.orders.filter(order => order.state === 'open')
    },
    shown() {
      return this.openOnly ? this.open : this.orders
    }
  },
  methods: {
    shipNext() {
      const order = this.open[0]
      order.state = 'shipped'
      this.$toast(`${order.number} is on its way`)
    }
  }
}
</script>
