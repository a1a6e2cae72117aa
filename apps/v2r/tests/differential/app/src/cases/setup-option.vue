<template>
  <div><button @click="bump">{{ count }} {{ both }}</button><Drawn :label="count" @ping="bump">slot</Drawn></div>
</template>
<script>
import { defineComponent, h, ref } from 'vue'
const Drawn = defineComponent({
  props: ['label'],
  setup(props, { emit, slots }) {
    const own = ref(0)
    return () => h('button', { on: { click: () => emit('ping', own.value++) } }, [props.label, '/', own.value, slots.default()])
  },
})
export default defineComponent({
  components: { Drawn },
  setup() {
    const count = ref(0)
    return { count, bump: () => count.value++ }
  },
  data: () => ({ base: 10 }),
  computed: {
    both() {
      return this.base + this.count
    },
  },
})
</script>
