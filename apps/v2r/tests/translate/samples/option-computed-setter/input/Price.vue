<template>
  <div>
    <input v-model.number="dollars" />
  </div>
</template>

<script>
export default {
  data: () => ({ cents: 100 }),
  computed: {
    dollars: {
      get() {
        return this.cents / 100
      },
      set(value) {
        this.cents = value * 100
      }
    }
  }
}
</script>
