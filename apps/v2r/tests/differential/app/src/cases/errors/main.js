import Vue from 'vue'
import App from './App.vue'

Vue.config.errorHandler = error => console.log('handled', error.message)
new Vue({ render: h => h(App) }).$mount('#app')
