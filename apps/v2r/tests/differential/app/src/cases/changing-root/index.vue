<template>
  <div>
    <Swap ref="swap" class="passed" :title="turn" data-colour :turn="turn % 4" @click.native="report" />
    <button @click="turn++, $nextTick(report)">turn</button>
  </div>
</template>
<script>
import Swap from './Swap.vue'
export default {
  components: { Swap },
  data: () => ({ turn: 0 }),
  methods: {
    report() {
      console.log(this.$refs.swap.$el.nodeName)
    },
  },
}
</script>
<style scoped>
p {
  color: rgb(7, 7, 7);
}
</style>
