<template>
  <section>{{ $route.fullPath }} {{ id }} {{ note }}<router-view /></section>
</template>
<script>
const guarded = {
  beforeRouteEnter(to, from, next) {
    console.log('mixin enter', to.path)
    next()
  },
}
export default {
  mixins: [guarded],
  beforeRouteEnter(to, from, next) {
    console.log('enter', to.path)
    next(vm => console.log('entered', (vm.note = from.path)))
  },
  beforeRouteUpdate(to, from, next) {
    console.log('update', this.id, to.path)
    next()
  },
  beforeRouteLeave(to, from, next) {
    console.log('leave', this.id)
    next(to.query.stay ? false : undefined)
  },
  props: ['id'],
  data: () => ({ note: '' }),
  watch: { $route: to => console.log('watch', to.path) },
  mounted: () => console.log('mounted'),
  destroyed: () => console.log('destroyed'),
}
</script>
