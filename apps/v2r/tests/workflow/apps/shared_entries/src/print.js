import Vue from 'vue'
import Login from './Login.vue'

new Vue({ render: h => h(Login) }).$mount('#app')
