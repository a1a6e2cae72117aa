import Vue from 'vue'
import VueRouter from 'vue-router'

Vue.use(VueRouter)

// Each page reaches into Vue's internals in a way that the compiler leaves to a worker.
export default new VueRouter({
  routes: [
    { path: '/stepper', component: () => import('./pages/Stepper.vue') },
    { path: '/tabs', component: () => import('./pages/Help.vue') },
    { path: '/tags', component: () => import('./pages/Tags.vue') },
    { path: '/fields', component: () => import('./pages/Fields.vue') },
    { path: '/dice', component: () => import('./pages/Dice.vue') }
  ]
})
