import Vue from 'vue'
import Widgets from '@acme/widgets'
import App from './App.vue'
import router from './router'

Vue.use(Widgets)

new Vue({ router, render: h => h(App) }).$mount('#app')
