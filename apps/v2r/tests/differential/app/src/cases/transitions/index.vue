<template>
  <div>
    <button v-for="(_, name) in on" :id="name" :key="name" @click="on[name] = !on[name]">{{ name }}</button>
    <transition name="fade" v-on="hooks"><p v-if="on.plain" :class="{ tinted: on.show }">plain</p></transition>
    <transition name="fade" appear v-on="hooks"><p v-show="!on.show" style="display: flex">show</p></transition>
    <transition name="fade" mode="out-in" v-on="hooks"><p :key="on.outIn">{{ on.outIn }}</p></transition>
    <transition name="fade" mode="in-out" v-on="hooks"><b v-if="on.inOut">b</b><i v-else>i</i></transition>
    <transition enter-active-class="in x" leave-active-class="out" :duration="{ enter: 100, leave: 200 }"><p :key="on.both">both</p></transition>
    <transition :css="false" @enter="slowly" @leave="slowly" v-on="hooks"><p v-if="on.script">script</p></transition>
    <Modal v-if="on.modal" />
    <section v-if="on.outer"><transition name="fade"><p>inside</p></transition></section>
  </div>
</template>
<script>
import Modal from './Modal.vue'
const names = 'before-enter after-enter enter-cancelled before-leave after-leave leave-cancelled'.split(' ')
export default {
  components: { Modal },
  data: () => ({
    on: { plain: false, show: false, outIn: false, inOut: false, both: false, script: false, modal: false, outer: false },
    hooks: Object.fromEntries(names.map(name => [name, element => console.log(name, element.textContent)])),
  }),
  methods: {
    slowly(element, done) {
      console.log('slowly', element.isConnected)
      setTimeout(done, 300)
    },
  },
}
</script>
<style>
.fade-enter-active,
.fade-leave-active {
  transition: opacity 60s;
}
</style>
