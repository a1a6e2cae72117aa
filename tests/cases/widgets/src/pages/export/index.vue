<template>
  <div>
    <el-input v-model="note" placeholder="Note" />
    <el-button @click="download">Download</el-button>
    <el-button @click="upload">Upload</el-button>
    <el-button @click="copy">Copy</el-button>
    <el-button @click="announce">Announce</el-button>
  </div>
</template>

<script>
export default {
  data: () => ({ note: 'first' }),
  created() {
    this.socket = new WebSocket('ws://localhost/notes')
  },
  beforeDestroy() {
    this.socket.close()
  },
  methods: {
    download() {
      const link = document.createElement('a')
      link.href = URL.createObjectURL(new Blob([`note,${this.note}`], { type: 'text/csv' }))
      link.download = 'notes.csv'
      link.click()
    },
    upload() {
      const body = new FormData()
      body.append('file', new Blob([`note: ${this.note}`]), 'note.txt')
      navigator.sendBeacon('/api/notes', body)
    },
    copy() {
      navigator.clipboard.writeText(`Note: ${this.note}`)
    },
    announce() {
      this.socket.send(JSON.stringify({ note: this.note }))
    },
  },
}
</script>
