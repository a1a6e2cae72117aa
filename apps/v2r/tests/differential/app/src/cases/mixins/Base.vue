<template>
  <button @click="bump">{{ who }} {{ count }} {{ options }} {{ doubled }} {{ size }}</button>
</template>
<script>
const counting = {
  props: { size: { default: 1 } },
  data: () => ({ count: 0, options: { a: 1, b: 1 } }),
  computed: {
    doubled() {
      return this.count * 2
    },
  },
  watch: { count: () => console.log('mixin watcher') },
  created: () => console.log('mixin created'),
  methods: {
    bump() {
      this.count += this.step()
    },
    step: () => 1,
  },
}
export default {
  mixins: [counting],
  data: () => ({ who: 'base', options: { b: 2 } }),
  watch: { count: () => console.log('base watcher') },
  created: () => console.log('base created'),
}
</script>
