<template>
  <div>
    <header v-if="$slots.title"><slot name="title" /></header>
    <slot :count="count" :bump="bump">fallback {{ count }}</slot>
    <p v-for="row in rows" :key="row"><slot :name="'row-' + row" v-bind="{ row }">plain {{ row }}</slot></p>
    <footer>{{ Object.keys($scopedSlots).sort() }}</footer>
    <button @click="bump">inner</button>
  </div>
</template>
<script>
export default {
  data: () => ({ count: 0, rows: [1, 2] }),
  methods: {
    bump() {
      this.count++
    },
  },
}
</script>
