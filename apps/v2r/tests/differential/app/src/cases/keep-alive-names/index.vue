<template>
  <div>
    <keep-alive include="Tally"><component :is="isShown ? 'Tally' : 'hr'" /></keep-alive>
    <keep-alive include="Tally"><Tally v-if="isShown" /></keep-alive>
    <keep-alive include="Tally"><tally v-if="isShown" /></keep-alive>
    <keep-alive :exclude="['tally']"><template v-if="isShown"><tally /></template></keep-alive>
    <keep-alive include="Tally"><component :is="definition" v-if="isShown" /></keep-alive>
    <keep-alive exclude="Tally"><component :is="definition" v-if="isShown" /></keep-alive>
    <keep-alive include="Derived"><Derived v-if="isShown" /></keep-alive>
    <keep-alive include="Base"><Derived v-if="isShown" /></keep-alive>
    <keep-alive include="GlobalTally"><global-tally v-if="isShown" /></keep-alive>
    <keep-alive include="Inferred"><inferred v-if="isShown" /></keep-alive>
    <button @click="toggleTwice">hide and show</button>
  </div>
</template>
<script>
import Vue from 'vue'
import Inferred from './Inferred.vue'
import Tally from './Tally.vue'

const counter = { data: () => ({ count: 0 }), template: '<button @click="count++">{{ count }}</button>' }
Vue.component('GlobalTally', { mixins: [counter] })
const Derived = Vue.extend({ mixins: [Vue.extend({ name: 'Base', mixins: [counter] })] })
export default {
  components: { Inferred, Tally, Derived },
  data: () => ({ isShown: true }),
  computed: { definition: () => Tally },
  methods: {
    toggleTwice() {
      this.isShown = false
      this.$nextTick(() => (this.isShown = true))
    },
  },
}
</script>
