import axios from 'axios'
import Vue from 'vue'
import VueAxios from 'vue-axios'
import VueClipboard from 'vue-clipboard2'
import VueCookie from 'vue-cookie'
import SvgIcon from 'vue-svgicon'
import VueCookies from 'vue-cookies'
import Vuex from 'vuex'
import persist from 'vuex-persistedstate'
import App from './App.vue'

Vue.use(Vuex)
Vue.use(VueAxios, axios)
Vue.use(VueClipboard)
Vue.use(VueCookies)
Vue.use(VueCookie)
Vue.use(SvgIcon, { tagName: 'svg-icon', defaultWidth: '1em' })
window.addIcon = () => SvgIcon.register({ dot: { width: 8, height: 4, data: '<path d="M0 0"/><rect x="1"/>' } })
Vue.axios.defaults.baseURL = '/api'

const store = new Vuex.Store({
  state: { kept: { clicks: 0 }, lost: 0 },
  mutations: { click: state => (state.lost = ++state.kept.clicks) },
  plugins: [persist({ paths: ['kept.clicks'] })]
})

new Vue({ store, render: h => h(App) }).$mount('#app')
