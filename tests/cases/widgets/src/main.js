import Vue from 'vue'
import VueRouter from 'vue-router'
import ElementUI from 'element-ui'
import 'element-ui/lib/theme-chalk/index.css'
import App from './App.vue'

Vue.use(VueRouter)
Vue.use(ElementUI, { size: 'small' })

const routes = [
  { path: '/feedback', component: () => import('./pages/feedback/index.vue') },
  { path: '/status', component: () => import('./pages/status/index.vue') },
  { path: '/inputs', component: () => import('./pages/inputs/index.vue') },
  { path: '/dates', component: () => import('./pages/dates/index.vue') },
  { path: '/layout', component: () => import('./pages/layout/index.vue') },
  { path: '/night', component: () => import('./pages/night/index.vue') },
  { path: '/orders', component: () => import('./pages/orders/index.vue') },
  { path: '/export', component: () => import('./pages/export/index.vue') },
  { path: '/journal', component: () => import('./pages/journal/index.vue') },
  { path: '/tabs', component: () => import('./pages/tabs/index.vue') },
]

new Vue({ router: new VueRouter({ routes }), render: (h) => h(App) }).$mount('#app')
