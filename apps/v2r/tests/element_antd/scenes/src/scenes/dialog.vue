<template>
  <div>
    <el-button @click="open">Open</el-button>
    <el-dialog title="Edit" :visible.sync="visible" :before-close="ask" @open="$log('open')" @close="$log('close')" @opened="$log('opened')" @closed="$log('closed')">
      <el-input ref="box" placeholder="Inside" v-model="text" />
      <el-dialog title="Nested" :visible.sync="nested" append-to-body>Deeper</el-dialog>
      <span slot="footer"><el-button @click="nested = true">More</el-button><el-button @click="visible = false">Done</el-button></span>
    </el-dialog>
    <el-drawer title="Side" :visible.sync="drawer" @open="$log('drawer open')" @close="$log('drawer close')">Drawn</el-drawer>
  </div>
</template>

<script>
export default {
  data: () => ({
    visible: false, nested: false, drawer: false, allowed: false, text: ''
  }),
  methods: {
    open() {
      this.$log('made before', Boolean(this.$refs.box))
      this.visible = true
      this.$nextTick(() => {
        this.$refs.box.focus()
        this.$log('focus', document.activeElement.placeholder)
      })
    },
    ask(done) {
      this.$log('asked')
      if (this.allowed) done()
    }
  }
}
</script>
