<template>
  <transition name="fade" @after-leave="dispose">
    <div v-if="visible" class="toast">{{ kind }}: {{ text }} {{ $brand }}<button @click="close">close</button></div>
  </transition>
</template>
<script>
export default {
  props: { kind: { default: 'info' } },
  data: () => ({ visible: false, text: '' }),
  destroyed: () => console.log('toast destroyed'),
  methods: {
    close() {
      this.visible = false
      this.$emit('close', this.text)
    },
    dispose() {
      this.$destroy()
      if (this.$el.parentNode) this.$el.parentNode.removeChild(this.$el)
    },
  },
}
</script>
