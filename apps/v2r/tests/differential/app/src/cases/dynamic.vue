<template>
  <div>
    <button @click="turn++">next</button>
    <component :is="shown" ref="shown" :label="turn" class="shown" @ping="note">content</component>
    <button @click="report">report</button>
    <component v-bind="turn % 2 ? { is: 'loud', label: turn } : { is: 'a', title: 'plain' }">either</component>
    <late v-if="turn % 2" :label="turn" />
    <slow v-if="turn > 1" />
  </div>
</template>
<script>
const Loud = { props: ['label'], template: '<button @click="$emit(\'ping\', label)">{{ label }} <slot /></button>' }
const Quiet = { props: ['label'], data: () => ({ own: 1 }), template: '<i>{{ label }}</i>' }
export default {
  components: {
    Loud,
    late: resolve => new Promise(done => setTimeout(done, 50, Quiet)).then(resolve),
    slow: () => ({ component: new Promise(resolve => setTimeout(resolve, 900, Quiet)), loading: { template: '<u>loading</u>' }, delay: 100 }),
  },
  data: () => ({ turn: 0 }),
  computed: {
    shown() {
      return ['loud', Quiet, 'section', null][this.turn % 4]
    },
  },
  methods: {
    note: value => console.log(value),
    report() {
      console.log(this.$refs.shown && (this.$refs.shown.tagName || this.$refs.shown.label))
    },
  },
}
</script>
