import Vue from 'vue'
import Router from 'vue-router'
import ElementUI from 'element-ui'
import locale from 'element-ui/lib/locale/lang/en'
import 'element-ui/lib/theme-chalk/index.css'
import App from './App.vue'

ElementUI.Dialog.props.closeOnClickModal.default = false
Vue.use(Router)
Vue.use(ElementUI, { size: new URLSearchParams(location.search).get('size') ?? 'small', locale })

window.events = []
// Arguments are copied when the event happens, so that a later change can't hide a wrong one.
Vue.prototype.$log = (name, ...values) => window.events.push([name, ...JSON.parse(JSON.stringify(values))])

const scenes = require.context('./scenes', false, /\.vue$/)
const routes = scenes.keys().map(file => ({ path: file.slice(1, -4), component: scenes(file).default }))

new Vue({ el: '#app', router: new Router({ routes }), render: h => h(App) })
