import Vue from 'vue'
import Logo from './Logo.vue'

Vue.component('app-logo', Logo)
Vue.filter('upper', (text) => text.toUpperCase())
Vue.prototype.$version = '1.0'
