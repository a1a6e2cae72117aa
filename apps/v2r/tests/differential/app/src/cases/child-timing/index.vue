<template>
  <div :title="visible + ' ' + ready">
    <button @click="open">open</button>
    <Dialog ref="dialog" :visible="visible" :item="item" @ready="ready++">{{ item }}</Dialog>
  </div>
</template>
<script>
import Dialog from './Dialog.vue'
export default {
  components: { Dialog },
  data: () => ({ visible: false, item: 0, ready: 0 }),
  updated: () => console.log('page updated'),
  methods: {
    async open() {
      this.visible = !this.visible
      this.item++
      console.log('stale', this.$refs.dialog.read())
      await this.$nextTick()
      console.log('fresh', this.$refs.dialog.read(), this.$refs.dialog.$el.style.display)
    },
  },
}
</script>
