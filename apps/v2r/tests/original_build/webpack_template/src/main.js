import Vue from 'vue'

new Vue({ render: (h) => h('p', REGION) }).$mount('#app')
