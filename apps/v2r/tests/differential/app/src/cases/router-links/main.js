import Vue from 'vue'
import Router from 'vue-router'
import App from './App.vue'

Vue.use(Router)
history.replaceState(null, '', '/shop/list/9')
const Item = { props: ['id'], template: '<p>item {{ id }} {{ $route.query }}</p>' }
const List = { template: '<section>list <router-view /></section>' }
const router = new Router({
  mode: 'history',
  base: '/shop/',
  linkExactActiveClass: 'exactly',
  scrollBehavior: (to, from, saved) => console.log('scroll', to.path, saved),
  routes: [
    { path: '/', components: { default: Item, side: Item }, props: { side: { id: 'side' } } },
    { path: '/list', component: List, children: [{ path: ':id', name: 'item', component: Item, props: true }] },
    { path: '/old', redirect: '/list' },
  ],
})
new Vue({ router, render: h => h(App) }).$mount('#app')
