import Vue from 'vue'
import VueRouter from 'vue-router'
import Vuetify from 'vuetify'
import Page from './Page.vue'

Vue.use(VueRouter)
Vue.use(Vuetify)
const router = new VueRouter({ mode: 'abstract', routes: [{ path: '/' }, { path: '/one' }, { path: '/two' }] })
router.push('/one')
new Vue({ router, vuetify: new Vuetify(), render: h => h(Page) }).$mount('#app')
