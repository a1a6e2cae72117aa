<template>
  <div>
    <button @click="items.splice(1, 0, next++)">add</button>
    <button @click="items.splice(1, 1)">remove</button>
    <button @click="items.reverse()">reverse</button>
    <button @click="hidden = !hidden">hide</button>
    <transition-group name="row" tag="ul" class="rows" @after-leave="gone">
      <li v-for="item in items" :key="item">{{ item }}</li>
    </transition-group>
    <transition-group name="row"><b v-for="n in 2" v-show="!hidden || n === 1" :key="n">{{ n }}</b></transition-group>
  </div>
</template>
<script>
export default { data: () => ({ items: [1, 2, 3], next: 4, hidden: false }), methods: { gone: element => console.log(element.textContent) } }
</script>
<style>
.row-enter-active,
.row-leave-active {
  transition: opacity 60s;
}
</style>
