<template>
  <div>
    <List ref="list" @chosen="chosen = $event"><Item v-for="title in titles" :key="title" ref="items" :title="title" /></List>
    <p ref="note">{{ chosen }}</p>
    <button @click="add">add</button>
    <button @click="titles.shift()">drop</button>
    <button @click="report">report</button>
  </div>
</template>
<script>
import Item from './Item.vue'
import List from './List.vue'
export default {
  components: { Item, List },
  data: () => ({ titles: ['a', 'b'], chosen: '', next: 0 }),
  methods: {
    async add() {
      this.titles.unshift(`n${this.next++}`)
      console.log(this.$refs.items.length)
      await this.$nextTick()
      console.log(this.$refs.items.length)
    },
    report() {
      console.log(this.$refs.list.titles(), this.$refs.items.map(item => item.title), this.$refs.note.textContent)
      console.log(this.$refs.list.$el.tagName, Object.keys(this.$refs).sort())
    },
  },
}
</script>
