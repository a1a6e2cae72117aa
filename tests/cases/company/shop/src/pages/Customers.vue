<template>
  <section>
    <h1>Customers</h1>
    <ul>
      <li v-for="customer in customers" :key="customer">{{ customer }}</li>
    </ul>
    <acme-field v-model="name" caption="Name" />
    <acme-button kind="main" @press="add">Add</acme-button>
  </section>
</template>

<script>
export default {
  data() {
    return { name: '', customers: ['Harbour Café', '明记茶行'] }
  },
  methods: {
    add() {
      if (!this.name || this.customers.includes(this.name)) {
        this.$toast('Give a new name')
        return
      }
      this.customers.push(this.name)
      this.name = ''
    }
  }
}
</script>
