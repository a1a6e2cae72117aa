import Vue from 'vue'
import Vuetify from 'vuetify'
import 'vuetify/dist/vuetify.min.css'
import Page from './Page.vue'

Vue.use(Vuetify)
new Vue({ vuetify: new Vuetify(), render: h => h(Page) }).$mount('#app')
