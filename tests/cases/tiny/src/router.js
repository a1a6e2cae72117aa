import Vue from 'vue'
import VueRouter from 'vue-router'

Vue.use(VueRouter)

export default new VueRouter({
  routes: [
    { path: '/counter', component: () => import('./pages/Counter.vue') },
    { path: '/greeting', component: () => import('./pages/Greeting.vue') },
    { path: '/about', component: () => import('./pages/About.vue') }
  ]
})
