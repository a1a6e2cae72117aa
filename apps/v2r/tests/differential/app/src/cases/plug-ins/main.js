import Vue from 'vue'
import App from './App.vue'
import Banner from './Banner.vue'
import Toast from './Toast.vue'

const plugin = {
  install(Vue, { brand }) {
    const ToastClass = Vue.extend(Toast)
    let banner
    Vue.prototype.$brand = brand
    Vue.prototype.$log = text => console.log(text)
    Vue.prototype.$toast = text => {
      const toast = new ToastClass({ propsData: { kind: 'note' }, data: { text } }).$mount()
      document.body.appendChild(toast.$el)
      toast.visible = true
      return toast
    }
    Vue.prototype.$banner = text => {
      if (banner) return (banner.text = text)
      banner = new (Vue.extend(Banner))({ el: document.createElement('div'), propsData: { text } })
      document.body.appendChild(banner.$el)
    }
    Vue.mixin({
      computed: {
        pageName() {
          return this.$options.title
        },
      },
      created() {
        if (this.$options.title) console.log('created', this.$options.title)
      },
    })
    Vue.filter('shout', (text, end) => text.toUpperCase() + end)
    Vue.component('stamp', { template: '<small>{{ $brand }}</small>' })
  },
}
Vue.use(plugin, { brand: 'Acme' })
Vue.use(plugin, { brand: 'ignored' })
new Vue({ data: { visits: 0 }, render: h => h(App) }).$mount('#app')
