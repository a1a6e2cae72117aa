import Vue from 'vue'
import VueRouter from 'vue-router'

Vue.use(VueRouter)

export default new VueRouter({
  routes: [
    { path: '/orders', component: () => import('./pages/Orders.vue') },
    { path: '/customers', component: () => import('./pages/Customers.vue') },
    { path: '/stock', component: () => import('./pages/Stock.vue') }
  ]
})
