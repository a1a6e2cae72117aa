<template>
  <section class="stock">
    <h1>Stock</h1>
    <p>Crates of tea: {{ crates }}</p>
    <acme-button @press="crates += 1">Receive one</acme-button>
    <acme-button kind="warning" :disabled="crates === 0" @press="crates -= 1">Write one off</acme-button>
  </section>
</template>

<script>
export default {
  data() {
    return { crates: 1 }
  }
}
</script>

<style>
.stock .acme-button {
  margin-right: 8px;
}
</style>
