export async function rendersSlots(Vue, log) {
  const List = {
    props: ['rows'],
    template: `<ul><slot name="title">untitled</slot><slot name="empty">none</slot>
      <li v-for="(row, key) in rows"><slot :row="row" v-bind="{ label: key }" /></li></ul>`,
    updated() {
      log(Object.keys(this.$slots), Object.keys(this.$scopedSlots))
    },
  }
  const vm = new Vue({
    components: { List },
    filters: { negate: (value) => -value },
    data: { rows: { a: 1 }, hasTitle: false },
    template: `<list :rows="rows"><template v-if="hasTitle" #title><b v-once>{{ rows }}</b></template>
      <template #default="{ row, label }">{{ label }}={{ row | negate }}</template></list>`,
  }).$mount()
  log(vm.$el.outerHTML)
  vm.hasTitle = true
  Vue.set(vm.rows, 'b', 2)
  await Vue.nextTick()
  log(vm.$el.outerHTML)
}

export function letsFunctionalComponentsEditVNodes(Vue, log) {
  const Stripes = {
    functional: true,
    inject: ['color'],
    render(h, { slots, props, injections }) {
      const stripes = slots().default.map((vnode, index) => {
        const copy = new vnode.constructor(vnode.tag, { ...vnode.data }, vnode.children)
        copy.data.class = [props.classPrefix + index, injections.color]
        return copy
      })
      return [h('h1', slots().title), stripes]
    },
  }
  const template = '<div><stripes class-prefix="row"><p>a</p><i slot="title">t</i><p>b</p></stripes></div>'
  log(new Vue({ components: { Stripes }, provide: { color: 'red' }, template }).$mount().$el.outerHTML)
}

export async function loadsAsyncComponents(Vue, log) {
  const [success, failure] = [Promise.withResolvers(), Promise.withResolvers()]
  const createText = (text) => ({ render: (h) => h('b', text) })
  const factories = [success, failure].map(({ promise }) => {
    return () => ({ component: promise, loading: createText('loading'), error: createText('failed'), delay: 0 })
  })
  const vm = new Vue({
    render: (h) =>
      h(
        'p',
        factories.map((factory) => h(factory)),
      ),
  }).$mount()
  log(vm.$el.outerHTML)
  success.resolve({ __esModule: true, default: createText('loaded') })
  failure.reject(new Error('offline'))
  await new Promise((resolve) => setTimeout(resolve))
  log(vm.$el.outerHTML)
}
