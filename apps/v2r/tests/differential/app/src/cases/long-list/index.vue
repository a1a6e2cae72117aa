<template>
  <div>
    <button @click="scale++">scale</button>
    <button @click="rows.reverse()">reverse</button>
    <button @click="scale++, rows.splice(0, 20)">both</button>
    <ul><Row v-for="row in rows" :key="row.id" :row="row" :scale="scale" /></ul>
  </div>
</template>
<script>
import Row from './Row.vue'
export default { components: { Row }, data: () => ({ scale: 1, rows: Array.from({ length: 150 }, (_, id) => ({ id })) }) }
</script>
