<template>
  <button class="counter" :class="{ odd: count % 2 }" @click="increment"><slot>count</slot> {{ count }}</button>
</template>

<script>
export default {
  props: { step: { type: Number, default: 1 } },
  data: () => ({ count: 0 }),
  mounted() {
    console.log('counter mounted', this.$el.isConnected)
  },
  destroyed() {
    console.log('counter destroyed')
  },
  methods: {
    increment() {
      this.count += this.step
      this.$emit('change', this.count)
    },
  },
}
</script>
