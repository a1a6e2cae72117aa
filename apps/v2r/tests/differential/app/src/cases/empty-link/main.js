import Vue from 'vue'
import Router from 'vue-router'

Vue.use(Router)
const page = text => ({ render: h => h('p', text) })
const router = new Router({ routes: [{ path: '/', component: page('home') }, { path: '/other', component: page('other') }] })
new Vue({ router, template: '<div><router-link id="other" to="/other">other</router-link><router-view /></div>' }).$mount('#app')
