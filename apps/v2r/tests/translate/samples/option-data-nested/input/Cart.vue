<template>
  <div>
    <button @click="addItem">{{ cart.items.length }}</button>
  </div>
</template>

<script>
export default {
  data: () => ({ cart: { items: ['pen'] } }),
  methods: {
    addItem() {
      this.cart.items.push('ink')
    }
  }
}
</script>
