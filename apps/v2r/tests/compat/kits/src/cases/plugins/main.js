import PortalVue from 'portal-vue'
import Vue from 'vue'
import AsyncComputed from 'vue-async-computed'
import VueMeta from 'vue-meta'
import Page from './Page.vue'

Vue.use(PortalVue)
Vue.use(AsyncComputed)
Vue.use(VueMeta)
new Vue({ render: h => h(Page) }).$mount('#app')
