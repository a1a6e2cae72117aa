<template>
  <div>
    <button v-for="(target, index) in targets" :key="index" @click="go(target)">{{ target }}</button>
    <button @click="race">race</button>
    <button @click="grant">grant</button>
    <button @click="$router.reset()">reset</button>
    <p>{{ $store.state.route.fullPath }}</p>
    <router-view />
  </div>
</template>
<script>
import Page from './Page.vue'
export default {
  data: () => ({ targets: ['/a/1', '/a/1', '/a/2/child', '/slow?stay=1', '/slow', '/private', '/broken', '/thrown', '/granted', '/lazy'] }),
  methods: {
    go(target) {
      this.$router.push(target).then(route => console.log('arrived', route.path), error => console.log(error.name, error.type, error.message))
      console.log('now', this.$route.path, location.hash)
    },
    race() {
      this.go('/slow')
      this.go({ name: 'a', params: { id: 3 } })
    },
    grant() {
      this.$router.addRoutes([{ path: '/granted', component: Page }])
      this.$router.addRoute('a', { path: 'more', component: Page })
      this.go('/granted')
    },
  },
}
</script>
