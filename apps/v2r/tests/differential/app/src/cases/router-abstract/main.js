import Vue from 'vue'
import Router from 'vue-router'

Vue.use(Router)
const Page = { template: '<p>{{ $route.fullPath }} {{ $route.params }}</p>' }
const innerRouter = new Router({ mode: 'abstract', routes: [{ path: '/:id', component: Page }] })
const Nested = {
  router: innerRouter,
  template: '<section>{{ $route.path }}<router-link to="/inner">inner</router-link><router-view /></section>',
}
const routes = [
  { path: '/:id', name: 'page', component: Page },
  { path: '/nested/router', component: Nested },
]
const router = new Router({ mode: 'abstract', routes })
let isLocked = false
router.beforeEach((to, from, next) => next(!isLocked))
router.afterEach((to, from) => console.log('after', from.path, to.path))

new Vue({
  router,
  data: () => ({ steps: [-1, -5, 0, 1, 3, -1, -1, 2] }),
  methods: {
    fill() {
      router.replace('/first')
      router.push('/a')
      router.push({ name: 'page', params: { id: 'b', unlisted: 1 } })
      router.push('/c')
    },
    go(count) {
      router.go(count)
      console.log(this.$route.path, router.history.index, router.history.stack.length)
    },
    goWhileLocked() {
      isLocked = true
      this.go(-1)
      isLocked = false
    },
  },
  template: `<div>
    <button @click="fill">fill</button>
    <button v-for="(count, index) in steps" :key="index" @click="go(count)">{{ count }}</button>
    <button @click="goWhileLocked">locked</button>
    <button @click="go(-1)">back</button>
    <button @click="$router.replace('/replaced')">replace</button>
    <button @click="go(1)">forward</button>
    <button @click="$router.push('/nested/router')">nested</button>
    <router-view />
  </div>`,
}).$mount('#app')
