<template>
  <section>
    <p>Ticket {{ ticket }} of {{ new Date().getFullYear() }}</p>
    <p>Tab opened at {{ opened }}</p>
    <p v-if="rang">Ring</p>
    <button @click="set">Set alarm</button>
  </section>
</template>

<script>
export default {
  // The time origin is the one reading of the real clock that a page can still get.
  data: () => ({ ticket: Math.random(), opened: performance.timeOrigin, rang: false }),
  methods: {
    set() {
      setTimeout(() => (this.rang = true), 600000)
    }
  }
}
</script>
