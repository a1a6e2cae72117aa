<template>
  <div>
    <input v-if="on" placeholder="a" /><input v-else placeholder="b" />
    <input v-if="on" key="c" /><input v-else key="d" />
    <p v-for="item in items"><input />{{ item }}</p>
    <p v-for="item in items" :key="item"><input />{{ item }}</p>
    <template v-for="item in items"><b :key="'b' + item">{{ item }}</b><i v-if="on" :key="'i' + item" /></template>
    <button @click="on = !on">toggle</button>
    <button @click="items.reverse()">reverse</button>
  </div>
</template>
<script>
export default { data: () => ({ on: true, items: [1, 2] }) }
</script>
