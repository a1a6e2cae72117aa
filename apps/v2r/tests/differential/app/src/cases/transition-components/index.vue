<template>
  <div>
    <button @click="turn++">turn</button>
    <transition name="fade" mode="out-in"><component :is="turn % 2 ? 'Card' : 'hr'" label="swapped" /></transition>
    <transition name="fade"><Card v-show="turn % 2" label="hidden" /></transition>
    <Fade><b v-if="turn % 2">functional</b></Fade>
    <Slide @after-leave="left++"><i v-show="turn % 2">slot {{ left }}</i></Slide>
  </div>
</template>
<script>
import Card from './Card.vue'
import Fade from './Fade'
import Slide from './Slide.vue'
export default { components: { Card, Fade, Slide }, data: () => ({ turn: 0, left: 0 }) }
</script>
<style>
.fade-enter-active,
.fade-leave-active {
  transition: opacity 60s;
}
</style>
