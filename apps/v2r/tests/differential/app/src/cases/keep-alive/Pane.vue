<template>
  <section>{{ id }} {{ clock }}<input /><Inner /></section>
</template>
<script>
import Inner from './Inner.vue'
export default {
  name: 'Pane',
  components: { Inner },
  props: ['id', 'clock'],
  created() {
    for (const hook of ['mounted', 'activated', 'deactivated', 'destroyed']) this.$on(`hook:${hook}`, () => console.log(this.id, hook))
  },
}
</script>
