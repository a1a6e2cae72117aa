<template>
  <aside class="child">
    <button @click="press">{{ own }} {{ amount }} {{ value }} {{ text }}</button>
    <slot>empty</slot>
    <slot v-if="own % 2 === 0" name="detail" :own="own" />
  </aside>
</template>
<script>
export default {
  props: { tag: String, amount: { default: 7 }, value: {}, text: String },
  data: () => ({ own: 0 }),
  watch: {
    amount(now) {
      console.log(this.tag, 'amount', now)
    },
  },
  mounted() {
    console.log(this.tag, 'mounted', this.$el.isConnected)
  },
  destroyed() {
    console.log(this.tag, 'destroyed')
  },
  methods: {
    press() {
      this.own++
      this.$emit('input', this.own).$emit('update:text', `t${this.own}`).$emit('ping')
    },
  },
}
</script>
