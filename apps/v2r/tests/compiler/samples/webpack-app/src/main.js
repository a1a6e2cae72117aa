import Vue from 'vue'
import path from 'path'
import App from './App'
import settings, { pageSize } from './settings'
import './styles/site.scss'
import 'script-loader!./legacy/classic.js'

const Cookies = require('js-cookie')
const icons = require.context('./icons/svg', false, /\.svg$/)
const modules = require.context('./store/modules', true, /\.js$/)
const widgets = require.context('./widgets', false, /\.vue$/)
widgets.keys().forEach(key => Vue.component(key.replace(/^\.\/|\.vue$/g, ''), widgets(key).default))

if (process.env.VUE_APP_MOCK === 'yes') require('../mock/unwanted')
if (process.env.NODE_ENV === 'production') {
  const { describe } = require('../mock')
  window.mocked = describe()
}

const language = 'de'
window.facts = {
  title: process.env.VUE_APP_TITLE,
  version: require('../package.json').version,
  settings: [settings.pageSize, pageSize, require('./settings').pageSize],
  cookies: typeof Cookies.get,
  modules: modules.keys().map(key => [key, modules(key).default.name]),
  icons: icons.keys().map(icons).map(icon => icon.default.id),
  widgets: widgets.keys(),
  greeting: require(`./locales/${language}`).greeting,
  sum: require('./legacy/universal').add(2, 3),
  joined: path.resolve('a', '../b'),
  classic: window.classicValue
}

new Vue({ render: h => h(App) }).$mount('#app')
