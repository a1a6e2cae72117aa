<template>
  <section>{{ opened }} <button @click="count++">{{ count }}</button><router-view /></section>
</template>
<script>
export default {
  name: 'Kept',
  beforeRouteLeave(to, from, next) {
    next(console.log('leave', this.opened))
  },
  data() {
    return { count: 0, opened: this.$route.path }
  },
  created() {
    for (const hook of ['mounted', 'activated', 'deactivated', 'destroyed']) this.$on(`hook:${hook}`, () => console.log(this.opened, hook))
  },
}
</script>
