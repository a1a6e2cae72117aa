<template>
  <div>
    <p>{{ list }} {{ table }} {{ frozen }} {{ total }} {{ shared.count }} {{ grid }} {{ point.x }}</p>
    <button @click="list[0] = 9">index, unseen</button>
    <button @click="table.added = 1">key, unseen</button>
    <button @click="$set(table, 'b', { deep: 1 })">set</button>
    <button @click="table.b.deep++">deep</button>
    <button @click="$delete(table, 'a')">delete</button>
    <button @click="$set(list, 4, 7)">set index</button>
    <button @click="list.length = 1">length, unseen</button>
    <button @click="list.push(list.length), list.reverse()">push</button>
    <button @click="grid[0].push(1)">nested</button>
    <button @click="shared.count++">shared</button>
    <button @click="point.move()">instance</button>
    <button @click="reset">reset</button>
    <button @click="ticks">ticks</button>
  </div>
</template>
<script>
import Vue from 'vue'
const shared = Vue.observable({ count: 0 })
class Point {
  constructor() {
    this.x = 0
  }
  move() {
    this.x++
  }
}
export default {
  data() {
    return { list: [1, 2], table: { a: 1 }, frozen: Object.freeze([{ n: 1 }]), grid: [[0]], point: new Point(), n: 0 }
  },
  computed: {
    shared: () => shared,
    total() {
      return this.list.reduce((sum, item) => sum + (item || 0), 0)
    },
  },
  watch: {
    list: [(now, before) => console.log('list', now === before), { handler: () => console.log('list again') }],
    table: { deep: true, handler: () => console.log('table') },
    'table.b.deep': now => console.log('path', now),
    total: (now, before) => console.log('total', before, now),
    n: now => console.log('n', now),
  },
  methods: {
    reset() {
      Object.assign(this.$data, this.$options.data.call(this))
    },
    ticks() {
      this.$nextTick(() => console.log('tick before write'))
      Promise.resolve().then(() => console.log('promise'))
      this.n++
      this.$nextTick(() => console.log('tick after write'))
      this.$nextTick().then(() => console.log('awaited'))
    },
  },
}
</script>
