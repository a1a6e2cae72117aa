<template>
  <li :class="{ on: $parent.chosen === position }"><button @click="choose">{{ title }} of {{ $parent.$options.name }}</button></li>
</template>
<script>
export default {
  name: 'Item',
  props: ['title'],
  data: () => ({ position: -1 }),
  mounted() {
    this.position = this.$parent.$children.indexOf(this)
    console.log(this.$el.tagName, this.$el.isConnected, this.$root === this.$parent.$root)
  },
  methods: {
    choose() {
      this.$parent.chosen = this.position
      this.$parent.$emit('chosen', this.title)
    },
  },
}
</script>
