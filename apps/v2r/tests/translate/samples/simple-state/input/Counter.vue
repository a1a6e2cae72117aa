<template>
  <div class="counter">
    <!-- The step is fixed by the parent. -->
    <button :disabled="count <= 0" @click="count -= step">Less</button>
    <output>{{ count }} of {{ limit }}</output>
    <button @click="raise">More</button>
    <input v-model.trim="label" placeholder="Name it" />
  </div>
</template>

<script>
export default {
  props: {
    // How much one click changes.
    step: { type: Number, default: 1 }
  },
  data: () => ({ count: 0, label: '' }),
  computed: {
    limit() {
      return this.step * 10
    }
  },
  methods: {
    raise() {
      if (this.count < this.limit) this.count += this.step
    }
  }
}
</script>
