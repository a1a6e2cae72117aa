import Vue from 'vue'
import Router from 'vue-router'

Vue.use(Router)
const Page = {
  created() {
    console.log('created', this.$route.path)
  },
  template: '<p>{{ $route.path }}</p>',
}
const Other = { extends: Page, template: '<b>other</b>' }
const router = new Router({ routes: [{ path: '/', component: Page }, { path: '/other', component: Other }] })
router.afterEach((to, from) => console.log('after', from.matched.length, to.path))

const roots = []
window.mountRoot = () => {
  const el = document.body.appendChild(document.createElement('div'))
  const root = new Vue({
    router,
    template: '<div><router-link to="/other">other</router-link><router-view /></div>',
  })
  roots.push(root.$mount(el))
  console.log('roots', router.apps.length)
}
window.destroyRoot = () => {
  const root = roots.shift()
  root.$destroy()
  console.log(root.$route.path, router.currentRoute.matched.length, router.app === (roots[0] ?? null))
}
