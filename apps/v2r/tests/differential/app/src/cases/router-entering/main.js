import Vue from 'vue'
import Router from 'vue-router'
import { useLink } from 'vue-router/composables'

Vue.use(Router)
const traced = {
  props: ['label'],
  beforeRouteEnter: (to, from, next) => next(vm => console.log('entered', vm.label)),
  mounted() {
    console.log('mounted', this.label)
  },
  activated() {
    console.log('activated', this.label)
  },
}
const Parent = { mixins: [traced], template: '<section>{{ label }}<router-view /></section>' }
const createChild = () => ({ mixins: [traced], template: '<p>{{ label }}</p>' })
const StatefulLink = {
  props: ['to'],
  setup: props => useLink(props),
  template: '<a :href="href" @click="navigate">{{ route.path }} {{ isActive }} {{ isExactActive }}</a>',
}
const children = ['one', 'two'].map(label => ({ path: label, component: createChild(), props: { label } }))
const router = new Router({
  routes: [
    { path: '/parent', component: Parent, props: { label: 'parent' }, children },
    { path: '/promise/:id', component: () => Promise.resolve({ template: '<p>from a promise</p>' }) },
    { path: '/callback', component: resolve => setTimeout(() => resolve({ template: '<p>from a callback</p>' }), 10) },
    { path: '/jsx', component: async () => ({ data: () => ({ text: 'JSX' }), template: '<p>{{ text }}</p>' }) },
  ],
})

new Vue({
  router,
  components: { StatefulLink },
  data: () => ({ paths: ['/parent/one', '/parent/two', '/promise/1', '/promise/2', '/parent', '/callback', '/jsx'] }),
  methods: {
    navigate(method) {
      history.replaceState({ ...history.state, draft: 'unsent' }, '')
      router[method]({ query: { method } })
      console.log(method, history.state.draft)
    },
  },
  template: `<div>
    <stateful-link v-for="path in paths" :key="path" :to="path" />
    <button @click="navigate('replace')">replace</button>
    <button @click="navigate('push')">push</button>
    <keep-alive><router-view /></keep-alive>
  </div>`,
}).$mount('#app')
