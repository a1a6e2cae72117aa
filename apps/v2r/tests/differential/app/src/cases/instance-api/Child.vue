<template>
  <p>{{ size }} {{ $props }} {{ Object.keys($data) }} {{ late }} {{ $options.filters.twice(size) }}<button @click="poke">poke</button></p>
</template>
<script>
export default {
  name: 'Child',
  filters: { twice: value => value * 2 },
  props: { size: Number, list: { type: Array, default: () => [] } },
  data() {
    return { copy: this.size, _hidden: 1, fromMethod: this.triple() }
  },
  beforeCreate() {
    console.log('beforeCreate', this.copy, this.$options.name, this.$options.propsData.size)
  },
  created() {
    this.late = 'not observed'
    const stop = this.$watch('size', now => (console.log('watched', now), now > 2 && stop()))
    this.$once('hook:beforeDestroy', () => console.log('leaving', this.$el.textContent.length > 0))
  },
  methods: {
    triple() {
      return this.size * 3
    },
    poke() {
      this.late += '!'
      this.list.push(this.copy++)
      this['tri' + 'ple']()
      console.log(this.$data._hidden, this.fromMethod, this.$options.data.call(this).copy, 'done' in this.$listeners)
      const own = [this][0]
      console.log(own._uid === this._uid, own._uid !== this.$parent._uid, own._data.copy, own._props.size)
      const self = this
      console.log(self._data.copy)
      this.$emit('done', 1, 2)
      this.$emit('camelEvent')
      this.$emit('update:size', this.size + 1)
    },
  },
}
</script>
