import AcmeButton from './AcmeButton.vue'
import AcmeField from './AcmeField.vue'
import toast from './toast.js'

export default {
  install(Vue) {
    Vue.component('acme-button', AcmeButton)
    Vue.component('acme-field', AcmeField)
    Vue.prototype.$toast = toast
  }
}
