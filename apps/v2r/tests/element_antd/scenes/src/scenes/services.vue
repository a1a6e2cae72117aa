<template>
  <div>
    <el-button @click="$message.success({ message: '<b>Saved</b>', duration: 0 })">Toast</el-button>
    <el-button @click="$notify({ title: 'News', message: 'It came', duration: 0 })">Notify</el-button>
    <el-button @click="answer($confirm('Sure?', 'Check', { type: 'warning', distinguishCancelAndClose: true }))">Confirm</el-button>
    <el-button @click="answer($prompt('Digits?', { inputPattern: /^\d+$/, inputPlaceholder: 'Digits' }))">Prompt</el-button>
    <el-button @click="$alert('Note', 'Title', { callback: action => $log('alert', action) })">Alert</el-button>
    <el-button @click="slow">Slow</el-button>
    <div v-loading="busy" element-loading-text="Wait" style="height: 80px">Covered</div>
  </div>
</template>

<script>
import { MessageBox } from 'element-ui'

export default {
  data: () => ({
    busy: true
  }),
  methods: {
    answer(promise) {
      promise.then(value => this.$log('yes', value), value => this.$log('no', value))
    },
    slow() {
      const beforeClose = (action, box, done) => {
        box.confirmButtonText = 'Working'
        window.finish = done
      }
      this.answer(MessageBox({ title: 'Slow', message: this.$createElement('i', 'Rich'), beforeClose }))
    },
    cover() {
      window.mask = this.$loading({ text: 'Whole page' })
    }
  }
}
</script>
