import Vue from 'vue'

new Vue({ render: (h) => h('p', [SEEN, import.meta.env.VITE_LABEL]) }).$mount('#app')
