import Vue from 'vue'
import Router from 'vue-router'
import App from './App.vue'
import Page from './Page.vue'

Vue.use(Router)
const Plain = { template: '<p>{{ $route.name }}</p>' }
const Hop = {
  created() {
    this.$router.replace('/a')
  },
  render: h => h(),
}
const routes = [
  { path: '/', redirect: '/c' },
  { path: '/a', component: Page },
  { path: '/b', component: Page, children: [{ path: 'inner', component: Page }, { path: 'other', name: 'other', component: Plain }] },
  { path: '/c', name: 'c', component: Plain },
  { path: '/hop', component: Hop },
]
new Vue({ router: new Router({ routes }), render: h => h(App) }).$mount('#app')
