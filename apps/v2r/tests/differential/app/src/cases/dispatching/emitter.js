function broadcast(name, event, value) {
  this.$children.forEach(child => (child.$options.name === name ? child.$emit(event, value) : broadcast.call(child, name, event, value)))
}

export default {
  methods: {
    dispatch(name, event, value) {
      let parent = this.$parent
      while (parent && parent.$options.name !== name) parent = parent.$parent
      parent.$emit(event, value)
    },
    broadcast(name, event, value) {
      broadcast.call(this, name, event, value)
    },
  },
}
