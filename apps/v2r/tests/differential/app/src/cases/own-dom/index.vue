<template>
  <div>
    <button @click="shown = !shown">toggle</button>
    <button @click="drag">drag</button>
    <button @click="rows.push(rows.length)">add</button>
    <div v-if="shown"><Panel>{{ rows.length }}</Panel></div>
    <ul ref="list"><li v-for="row in rows" :key="row">{{ row }}</li></ul>
  </div>
</template>
<script>
import Panel from './Panel.vue'
export default {
  components: { Panel },
  data: () => ({ shown: true, rows: [0, 1, 2] }),
  methods: {
    // As a sorting library does: the element is moved first, and the list is told afterwards.
    drag() {
      const { list } = this.$refs
      list.insertBefore(list.lastElementChild, list.firstElementChild)
      this.rows.unshift(this.rows.pop())
    },
  },
}
</script>
