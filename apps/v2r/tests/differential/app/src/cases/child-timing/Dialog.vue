<template>
  <section v-show="shown"><input v-if="opened" ref="field" /><slot /></section>
</template>
<script>
export default {
  props: ['visible', 'item'],
  data: () => ({ shown: false, opened: false, steps: 0 }),
  watch: {
    visible(now) {
      console.log('parent shows', this.$el.parentNode.title, this.item)
      this.shown = now
      this.opened = true
      this.$nextTick(() => this.$refs.field.focus())
    },
    steps: now => console.log('steps', now),
  },
  created() {
    this.steps++
    this.$emit('ready')
  },
  mounted() {
    console.log('mounted with', this.steps, this.$parent.$refs.dialog === this)
    this.$nextTick(() => console.log('tick', this.$parent.$el.title))
  },
  updated() {
    console.log('updated', this.$el.textContent)
  },
  methods: {
    read() {
      return this.item
    },
  },
}
</script>
