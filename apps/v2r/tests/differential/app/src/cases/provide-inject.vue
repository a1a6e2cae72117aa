<template>
  <div><button @click="settings.size++, plain++">grow</button><Middle><Leaf /></Middle><Leaf /></div>
</template>
<script>
const Leaf = {
  inject: { settings: 'settings', plain: {}, owner: { from: 'page' }, level: { default: () => 'none' } },
  data() {
    return { first: this.settings.size }
  },
  template: '<p>{{ settings.size }} {{ plain }} {{ owner.plain }} {{ level }} {{ first }}</p>',
}
const Middle = { provide: { level: 'middle' }, template: '<section><slot /></section>' }
export default {
  components: { Leaf, Middle },
  provide() {
    return { settings: this.settings, plain: this.plain, page: this }
  },
  data: () => ({ settings: { size: 1 }, plain: 1 }),
}
</script>
