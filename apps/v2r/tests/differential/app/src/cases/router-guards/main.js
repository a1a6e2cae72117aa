import Vue from 'vue'
import Router from 'vue-router'
import Vuex from 'vuex'
import { sync } from 'vuex-router-sync'
import App from './App.vue'
import Page from './Page.vue'

Vue.use(Router)
Vue.use(Vuex)
const { push } = Router.prototype
Router.prototype.push = function (target, ...callbacks) {
  console.log('patched')
  return push.call(this, target, ...callbacks)
}
const create = () =>
  new Router({
    routes: [
      { path: '/', component: { render: h => h('p', 'home') } },
      { path: '/a/:id', name: 'a', component: Page, props: true, children: [{ path: 'child', component: Page, props: { id: 'child' } }] },
      { path: '/slow', component: Page, beforeEnter: (to, from, next) => setTimeout(next, 100) },
      { path: '/lazy', component: resolve => setTimeout(resolve, 100, Page), props: route => ({ id: route.path }) },
      { path: '/private', meta: { locked: true } },
      { path: '/broken', component: () => Promise.reject(new Error('no chunk')) },
      { path: '/thrown', beforeEnter: (to, from, next) => next(new Error('refused')) },
    ],
  })
const router = create()
router.reset = () => (router.matcher = create().matcher)
router.beforeEach((to, from, next) => {
  console.log('each', from.path, to.path)
  next(to.meta.locked ? { path: '/', query: { back: to.fullPath }, replace: true } : true)
})
router.beforeResolve((to, from, next) => next(console.log('resolve')))
router.afterEach(to => console.log('after', to.path))
router.onError(error => console.log('onError', error.message))
router.onReady(route => console.log('ready', route.path))
const store = new Vuex.Store({})
sync(store, router)
new Vue({ router, store, render: h => h(App) }).$mount('#app')
