<template>
  <div>
    <p>{{ $store.state }} {{ count }} {{ scaled }} {{ total }} {{ has(1) }} {{ label }} {{ $store.getters['extra/shout'] }}</p>
    <button @click="add(1)">mutation</button>
    <button @click="$store.commit({ type: 'cart/put', item: count })">object</button>
    <button @click="order(2).then(note)">action</button>
    <button @click="$store.dispatch('fail').catch(error => note(error.message))">fail</button>
    <button @click="$store.dispatch('everyone').then(note)">several</button>
    <button @click="toggleModule">module</button>
    <button @click="$store.replaceState(JSON.parse(JSON.stringify($store.state)))">replace</button>
  </div>
</template>
<script>
import { createNamespacedHelpers, mapGetters, mapMutations, mapState } from 'vuex'
const cart = createNamespacedHelpers('cart')
export default {
  data: () => ({ scale: 3 }),
  computed: {
    ...mapState({
      count: 'count',
      scaled(state) {
        return state.count * this.scale
      },
    }),
    ...cart.mapGetters(['total', 'has']),
    ...mapGetters('cart/notes', { label: 'text' }),
  },
  methods: {
    ...mapMutations(['add']),
    ...cart.mapActions(['order']),
    note: value => console.log(value),
    toggleModule() {
      if (this.$store.hasModule('extra')) return this.$store.unregisterModule('extra')
      this.$store.registerModule('extra', { namespaced: true, state: () => ({ word: 'hi' }), getters: { shout: state => `${state.word}!` } })
    },
  },
}
</script>
