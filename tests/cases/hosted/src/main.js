import Vue from 'vue'
import Buefy from 'buefy'
import 'buefy/dist/buefy.css'
import App from './App.vue'
import router from './router'

Vue.use(Buefy)

new Vue({ router, render: (h) => h(App) }).$mount('#app')
