import Vue from 'vue'

const Dialog = Vue.extend({
  props: ['title'],
  inject: { owner: { default: 'nobody' } },
  data: () => ({ open: true }),
  template: '<dialog v-if="open" open>{{ title }} {{ owner }}<slot /><button @click="close">close</button></dialog>',
  methods: {
    close() {
      this.open = false
      this.$emit('closed')
    },
  },
})
const Warning = Dialog.extend({ created: () => console.log('warning') })

new Vue({
  el: '#app',
  provide: { owner: 'root' },
  data: { count: 0 },
  computed: {
    double() {
      return this.count * 2
    },
  },
  watch: { count: now => console.log(now) },
  template: '<main><button @click="show">{{ double }}</button><div ref="place"></div></main>',
  methods: {
    show() {
      const dialog = new Warning({ parent: this, propsData: { title: `n${this.count}` } })
      dialog.$slots.default = [this.$createElement('b', 'content')]
      dialog.$once('closed', () => this.count++)
      this.$refs.place.appendChild(dialog.$mount().$el)
    },
  },
})
