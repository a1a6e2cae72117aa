import Vue from 'vue'
import VueRouter from 'vue-router'
import App from './App.vue'

Vue.use(VueRouter)

const router = new VueRouter({
  mode: 'history',
  routes: [
    { path: '/login', component: () => import('./pages/Login.vue') },
    { path: '/orders', meta: { private: true }, component: () => import('./pages/Orders.vue') },
    { path: '/orders/:code', meta: { private: true }, component: () => import('./pages/Order.vue') },
    { path: '/safe', component: () => import('./pages/Safe.vue') },
    { path: '/clock', component: () => import('./pages/Clock.vue') },
    { path: '/mocked', component: () => import('./pages/Mocked.vue') },
    { path: '/broken', component: () => import('./pages/Broken.vue') },
    { path: '/blank', component: () => import('./pages/Blank.vue') }
  ]
})

router.beforeEach((to, from, next) => next(to.meta.private && !localStorage.getItem('user') ? '/login' : undefined))

new Vue({ router, render: h => h(App) }).$mount('#app')
