import Vue from 'vue'
import VueRouter from 'vue-router'

Vue.use(VueRouter)

export default new VueRouter({
  routes: [
    { path: '/', component: () => import('./pages/Plants.vue') },
    { path: '/order', component: () => import('./pages/Order.vue') }
  ]
})
