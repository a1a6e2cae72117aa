import Vue from 'vue'
import Toast from './Toast.vue'

const ToastConstructor = Vue.extend(Toast)

export const paging = size => ({
  data() {
    return { page: 1, size }
  },
  methods: {
    next() {
      this.page++
    }
  }
})

export default {
  install(Vue) {
    Vue.mixin({
      created() {
        if (this.$options.greeting) this.$toast(this.$options.greeting)
      }
    })
    Vue.component('hello-there', { props: ['who'], template: '<b>Hello {{ who }}</b>' })
    Vue.prototype.$toast = function (text) {
      const toast = new ToastConstructor({ propsData: { text } }).$mount()
      document.body.appendChild(toast.$el)
    }
  }
}
