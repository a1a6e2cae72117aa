import Vue from 'vue'
import VueRouter from 'vue-router'
import App from './App.vue'

Vue.use(VueRouter)
const router = new VueRouter({ routes: [{ path: '/login', component: () => import('./Login.vue') }] })
new Vue({ router, render: h => h(App) }).$mount('#app')
